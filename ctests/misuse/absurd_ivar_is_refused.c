#include "classes.h"

int main(void) {
    Class cls = objc_allocateClassPair(root_class(), "Vast", 0);
    CHECK(!class_addIvar(cls, "endless", SIZE_MAX, 0, "c"));
    CHECK(!class_addIvar(cls, "wrapping", UINT32_MAX, 0, "c"));
    CHECK(!class_addIvar(cls, "truncated", ((size_t)1 << 32) + 8, 0, "c"));
    CHECK(!class_addIvar(cls, "overaligned", 8, 40, "q"));
    CHECK(!class_addIvar(cls, "unalignable", 8, 255, "q"));
    objc_registerClassPair(cls);
    CHECK_EQ(class_getInstanceSize(cls), class_getInstanceSize(root_class()));
}
