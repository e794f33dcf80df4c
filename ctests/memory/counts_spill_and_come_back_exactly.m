#include "counted.h"
#include <objc/objc-arc.h>

int main(void) {
    enum { PEAK = 300000 };
    Counted *object = [Counted new];
    for (int round = 0; round < 2; round++) {
        for (long count = 2; count <= PEAK; count++) CHECK_EQ([objc_retain(object) retainCount], count);
        for (long count = PEAK - 1; count >= 1; count--) {
            objc_release(object);
            CHECK_EQ([object retainCount], count);
        }
    }
    CHECK_EQ(live_objects(), 1);
    [object release];
    CHECK_EQ(live_objects(), 0);
}
