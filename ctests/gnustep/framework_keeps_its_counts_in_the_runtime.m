#include "counted.h"
#include <objc/hooks.h>
#include <objc/objc-abi.h>
#include <objc/objc-arc.h>

static void check_counts(void) {
    id object = objc_alloc_init([Counted class]);
    CHECK_EQ(objc_retain_fast_np(object), object);
    CHECK_EQ(object_getRetainCount_np(object), 2);
    CHECK(!objc_release_fast_no_destroy_np(object));
    objc_release_fast_np(object);
    CHECK_EQ(deallocations(), 1);

    id weak;
    objc_initWeak(&weak, object = [objc_alloc([Counted class]) init]);
    CHECK(objc_release_fast_no_destroy_np(object));
    CHECK_EQ(live_objects(), 1);
    objc_delete_weak_refs(object);
    CHECK_EQ(objc_loadWeakRetained(&weak), nil);
    [object dealloc];
}

static void check_pool_counts(void) {
    id object = [objc_allocWithZone([Counted class]) init];
    @autoreleasepool {
        objc_autorelease([NSObject new]);
        objc_retainAutorelease(object);
        objc_autorelease(object);
        CHECK_EQ(objc_arc_autorelease_count_np(), 3);
        CHECK_EQ(objc_arc_autorelease_count_for_object_np(object), 2);
    }
    CHECK(objc_arc_autorelease_count_np() == 0 && live_objects() == 0);
}

// Without the marker method beside it, an override says that the class counts for itself.
@interface SelfCounting : NSObject
@end
@implementation SelfCounting
- (instancetype)retain { return self; }
@end

static id refuse(id object UNUSED) { return nil; }

static void check_weak_hook(void) {
    id object = [SelfCounting new], weak;
    objc_initWeak(&weak, object);
    _objc_weak_load = refuse;
    CHECK_EQ(objc_loadWeakRetained(&weak), nil);
    objc_destroyWeak(&weak);
}

int main(void) {
    check_counts();
    check_pool_counts();
    check_weak_hook();
}
