// -[NSAutoreleasePool emptyPool] pops its token and goes on using it.
#include "counted.h"
#include <objc/objc-arc.h>

int main(void) {
    void *pool = objc_autoreleasePoolPush();
    for (int round = 1; round <= 3; round++) {
        objc_autorelease([Counted new]);
        objc_autoreleasePoolPop(pool);
        CHECK_EQ(deallocations(), round);
    }
}
