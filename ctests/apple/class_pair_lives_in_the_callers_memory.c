#include "classes.h"
#include <objc/objc-internal.h>

int main(void) {
    Class cls = calloc(1, OBJC_MAX_CLASS_SIZE), meta = calloc(1, OBJC_MAX_CLASS_SIZE);
    CHECK_EQ(objc_initializeClassPair(root_class(), "NSObject", cls, meta), Nil);
    CHECK_EQ(objc_initializeClassPair(root_class(), "InPlace", cls, meta), cls);
    class_addMethod(cls, sel_registerName("answer"), ONE, INT_GETTER);
    objc_registerClassPair(cls);

    CHECK(objc_getClass("InPlace") == cls && object_getClass((id)cls) == meta);
    CHECK_EQ(send_int(send_object((id)cls, "new"), sel_registerName("answer")), 1);
}
