// abi: apple gnustep
#include "classes.h"

int main(void) {
    Class cls = objc_allocateClassPair(root_class(), "Laid", 0);
    CHECK(class_addIvar(cls, "strong", 8, 3, "@") && class_addIvar(cls, "weak", 8, 3, "@"));
    uint8_t strong[] = {0x01, 0}, weak[] = {0x11, 0};
    class_setIvarLayout(cls, strong);
    class_setWeakIvarLayout(cls, weak);
    strong[0] = weak[0] = 0x22;
    objc_registerClassPair(cls);

    CHECK_STR(class_getIvarLayout(cls), "\x01");
    CHECK_STR(class_getWeakIvarLayout(cls), "\x11");
}
