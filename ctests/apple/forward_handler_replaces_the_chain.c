#include "classes.h"
#include "registers.h"

static double forward(id self, SEL cmd, int whole, double real) {
    CHECK_EQ(object_getClass(self), root_class());
    CHECK_STR(sel_getName(cmd), "add:to:");
    return whole + real;
}

static Large forward_large(id self, SEL cmd, long first) {
    CHECK_EQ(object_getClass(self), root_class());
    CHECK_STR(sel_getName(cmd), "largeFrom:");
    return large_from(first);
}

int main(void) {
    id object = class_createInstance(root_class(), 0);
    SEL add = sel_registerName("add:to:"), large = sel_registerName("largeFrom:");
    for (int round = 0; round < 2; round++) {
        objc_setForwardHandler(forward, forward_large);
        CHECK(CAST(__typeof__(forward) *, objc_msgSend)(object, add, 1, 0.5) == 1.5);
#ifdef __aarch64__
        // One handler takes every message here.
        objc_setForwardHandler(forward_large, forward_large);
#endif
        CHECK(is_large_from(CAST(__typeof__(forward_large) *, STRET(objc_msgSend))(object, large, 3), 3));
    }
}
