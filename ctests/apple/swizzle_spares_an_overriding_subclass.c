#include "classes.h"
#include "imp_cache.h"

int main(void) {
    SEL answer = sel_registerName("answer");
    Class base = make_class(root_class(), "Base");
    Class inheriting = make_class(base, "Inheriting"), overriding = make_class(base, "Overriding");
    Class below = make_class(overriding, "Below");
    class_addMethod(base, answer, ONE, INT_GETTER);
    class_addMethod(overriding, answer, TWO, INT_GETTER);
    CHECK_EQ(send_int(class_createInstance(inheriting, 0), answer), 1);
    CHECK_EQ(send_int(class_createInstance(overriding, 0), answer), 2);
    CHECK_EQ(send_int(class_createInstance(below, 0), answer), 2);

    method_setImplementation(class_getInstanceMethod(base, answer), THREE);
    CHECK_EQ(cached_imp(overriding, answer), TWO);
    CHECK_EQ(cached_imp(below, answer), TWO);
    CHECK_EQ(send_int(class_createInstance(inheriting, 0), answer), 3);
}
