// abi: apple gnustep
// flags: -Wno-deprecated-declarations
#include "classes.h"

static Class answering(const char *name, IMP imp) {
    Class cls = make_class(root_class(), name);
    class_addMethod(cls, sel_registerName("answer"), imp, INT_GETTER);
    class_addMethod(object_getClass((id)cls), sel_registerName("answer"), imp, INT_GETTER);
    return cls;
}

int main(void) {
    SEL answer = sel_registerName("answer");
    Class old_base = answering("OldBase", ONE), new_base = answering("NewBase", TWO);
    Class middle = make_class(old_base, "Middle"), leaf = make_class(middle, "Leaf");
    id object = class_createInstance(leaf, 0);
    CHECK(send_int(object, answer) == 1 && send_int((id)leaf, answer) == 1);

    CHECK_EQ(class_setSuperclass(middle, new_base), old_base);
    CHECK(send_int(object, answer) == 2 && send_int((id)leaf, answer) == 2);

    class_replaceMethod(new_base, answer, THREE, INT_GETTER);
    CHECK_EQ(send_int(object, answer), 3);
}
