// A C program builds a class and messages it.

#include "expect.h"
#include <objc/objc-runtime.h>

int other_catches_its_panic(void);

static int twice(id self, SEL _cmd, int number) {
    (void)self, (void)_cmd;
    return 2 * number;
}

int main(void) {
    Class cls = objc_allocateClassPair(objc_getClass("NSObject"), "Doubler", 0);
    SEL selector = sel_registerName("twice:");
    EXPECT(class_addMethod(cls, selector, (IMP)twice, "i@:i"));
    objc_registerClassPair(cls);

    id object = ((id (*)(Class, SEL))objc_msgSend)(cls, sel_registerName("new"));
    EXPECT(object_getClass(object) == cls);
    EXPECT(((int (*)(id, SEL, int))objc_msgSend)(object, selector, 21) == 42);
    ((void (*)(id, SEL))objc_msgSend)(object, sel_registerName("release"));

#ifdef BESIDE_RUST
    EXPECT(other_catches_its_panic());
#endif
    return 0;
}
