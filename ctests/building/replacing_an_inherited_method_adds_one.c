#include "classes.h"

int main(void) {
    Class base = make_class(root_class(), "Base"), derived = make_class(base, "Derived");
    SEL answer = sel_registerName("answer");
    class_addMethod(base, answer, ONE, INT_GETTER);
    id object = class_createInstance(derived, 0);
    CHECK_EQ(send_int(object, answer), 1);

    CHECK_EQ(class_replaceMethod(derived, answer, TWO, INT_GETTER), NULL);
    CHECK_EQ(send_int(object, answer), 2);
    CHECK_EQ(class_replaceMethod(derived, answer, THREE, INT_GETTER), TWO);
    CHECK_EQ(send_int(object, answer), 3);
    CHECK_EQ(times_listed(derived, "answer"), 1);
    CHECK_EQ(class_getMethodImplementation(base, answer), ONE);
}
