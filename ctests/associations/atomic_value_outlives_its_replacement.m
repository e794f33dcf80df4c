#include "counted.h"
#include "threading.h"

static char key;
static int finished;

int main(void) {
    id owner = [NSObject new];
    run_threads(3, ^(int index) {
        if (index == 0) {
            for (int round = 0; round < 100000; round++) {
                id value = [Counted new];
                objc_setAssociatedObject(owner, &key, value, OBJC_ASSOCIATION_RETAIN);
                [value release];
            }
            increment(&finished);
        }
        while (!load(&finished)) {
            @autoreleasepool {
                [objc_getAssociatedObject(owner, &key) checkAlive];
            }
        }
    });
    [owner release];
    CHECK_EQ(live_objects(), 0);
}
