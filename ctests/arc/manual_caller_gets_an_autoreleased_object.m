#include "counted.h"
#include "threading.h"
#include <objc/objc-arc.h>

// What ARC compiles `return [Counted new];` to.
static NOINLINE id fresh(void) { return objc_autoreleaseReturnValue([Counted new]); }

int main(void) {
    @autoreleasepool {
        id outer = fresh();
        @autoreleasepool {
            [fresh() checkAlive];
        }
        CHECK_EQ(live_objects(), 1);

        // A later claim of the same pointer must not take the reference that the pool holds.
        id again = fresh();
        [outer checkAlive];
        objc_release(objc_retainAutoreleasedReturnValue(again));
        CHECK_EQ(live_objects(), 2);
    }
    CHECK_EQ(live_objects(), 0);

    on_another_thread(^{ [fresh() checkAlive]; });
    CHECK_EQ(live_objects(), 0);
}
