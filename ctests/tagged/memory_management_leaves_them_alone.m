#include "counted.h"
#include "tagged_number.h"
#include <objc/objc-arc.h>

int main(void) {
    static char key;
    register_tagged_numbers();
    id number = tagged(BASIC_TAG, 7), weak, copied;
    @autoreleasepool {
        CHECK(objc_retain(number) == number && objc_autorelease(number) == number);
        CHECK_EQ([number performSelector:@selector(retain)], number);
        for (int i = 0; i < 5; i++) objc_release(number);
        [number performSelector:@selector(release)];
    }
    objc_initWeak(&weak, number);
    objc_copyWeak(&copied, &weak);
    CHECK_EQ(objc_loadWeakRetained(&copied), number);
    objc_destroyWeak(&weak);

    id value = [Counted new];
    @synchronized(number) {
        objc_setAssociatedObject(number, &key, value, OBJC_ASSOCIATION_RETAIN_NONATOMIC);
    }
    [value release];
    CHECK_EQ(objc_getAssociatedObject(tagged(BASIC_TAG, 7), &key), value);
    objc_setAssociatedObject(number, &key, nil, OBJC_ASSOCIATION_ASSIGN);
    CHECK_EQ(live_objects(), 0);

    CHECK_EQ(object_copy(number, 0), number);
    CHECK_EQ(object_getIvar(number, class_getInstanceVariable([NSObject class], "isa")), nil);
}
