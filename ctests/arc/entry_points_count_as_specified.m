#include "counted.h"
#include <objc/objc-arc.h>

static void check_counts(id object) {
    id slot = nil;
    objc_storeStrong(&slot, object);
    objc_storeStrong(&slot, object);
    CHECK(slot == object && [object retainCount] == 2);
    objc_storeStrong(&slot, nil);
    CHECK(!slot && [object retainCount] == 1);

    @autoreleasepool {
        CHECK_EQ(objc_autorelease(objc_retain(object)), object);
        CHECK_EQ(objc_retainAutorelease(object), object);
        // No caller claims these two.
        CHECK_EQ(objc_autoreleaseReturnValue(objc_retain(object)), object);
        CHECK_EQ(objc_retainAutoreleaseReturnValue(object), object);
        CHECK_EQ([object retainCount], 5);
    }
    CHECK_EQ([object retainCount], 1);

    // No callee offered these two.
    CHECK_EQ(objc_unsafeClaimAutoreleasedReturnValue(object), object);
    CHECK_EQ(objc_retainAutoreleasedReturnValue(object), object);
    CHECK_EQ([object retainCount], 2);
    objc_release(object);
}

int main(void) {
    id object = [Counted new];
    check_counts(object);
    // Storing the only reference over itself must not destroy it.
    objc_storeStrong(&object, object);
    CHECK_EQ(live_objects(), 1);

    id volatile nobody = nil;
    CHECK(!objc_retain(nobody) && !objc_autorelease(nobody) && !objc_retainAutorelease(nobody));
    CHECK(!objc_autoreleaseReturnValue(nobody) && !objc_retainAutoreleasedReturnValue(nobody));
    CHECK(!objc_retainAutoreleaseReturnValue(nobody) && !objc_unsafeClaimAutoreleasedReturnValue(nobody));
    CHECK(!objc_retainBlock(nobody));
    objc_release(nobody);
}
