// GNUstep's ABI lets a pool be popped again.
// abi: apple
// aborts: is stale
#include "check.h"
#include <objc/objc-arc.h>

int main(void) {
    void *pool = objc_autoreleasePoolPush();
    [[NSObject new] autorelease];
    objc_autoreleasePoolPop(pool);
    objc_autoreleasePoolPop(pool);
}
