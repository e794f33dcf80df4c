// GCC's runtime disposes only of a class that is not yet registered.
// abi: apple gnustep
#include "classes.h"
#include "footprint.h"

static void build_use_and_dispose(int round) {
    Class cls = objc_allocateClassPair(root_class(), "Transient", 0);
    CHECK(cls && class_addIvar(cls, "value", 8, 3, "q"));
    for (int i = 0; i < 8; i++) class_addMethod(cls, numbered_selector(i), round % 2 ? TWO : ONE, INT_GETTER);
    objc_registerClassPair(cls);

    id object = class_createInstance(cls, 0);
    for (int i = 0; i < 8; i++) CHECK_EQ(send_int(object, numbered_selector(i)), 1 + round % 2);
    object_dispose(object);
    objc_disposeClassPair(cls);
    CHECK(!objc_getClass("Transient"));
}

int main(void) {
    build_use_and_dispose(0);
    long before = resident_bytes();
    for (int round = 0; round < 20000; round++) build_use_and_dispose(round);
    CHECK_FLAT_SINCE(before);

    objc_disposeClassPair(objc_allocateClassPair(root_class(), "Abandoned", 0));
    CHECK(objc_allocateClassPair(root_class(), "Abandoned", 0));
}
