// flags: -Wno-deprecated-declarations
#include "classes.h"
#include <objc/objc-internal.h>

int main(void) {
    SEL answer = sel_registerName("answer");
    Class base = make_class(root_class(), "Base");
    class_addMethod(base, answer, ONE, INT_GETTER);
    Method method = class_getInstanceMethod(base, answer);
    id object = class_createInstance(make_class(base, "Derived"), 0);
    CHECK_EQ(send_int(object, answer), 1);

    _method_setImplementationRawUnsafe(method, TWO);
    CHECK_EQ(method_getImplementation(method), TWO);
    CHECK_EQ(send_int(object, answer), 1);
    _objc_flush_caches(base);
    CHECK_EQ(send_int(object, answer), 2);

    _method_setImplementationRawUnsafe(method, THREE);
    _objc_flush_caches(Nil);
    CHECK_EQ(send_int(object, answer), 3);
}
