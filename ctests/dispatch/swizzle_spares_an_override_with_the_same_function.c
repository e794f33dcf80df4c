#include "classes.h"

int main(void) {
    SEL selector = sel_registerName("answer");
    Class base = make_class(root_class(), "Base"), heir = make_class(base, "Heir");
    Class overrider = make_class(base, "Overrider"), overriders_heir = make_class(overrider, "OverridersHeir");
    class_addMethod(base, selector, ONE, INT_GETTER);
    class_addMethod(overrider, selector, ONE, INT_GETTER);

    Class classes[] = {base, heir, overrider, overriders_heir};
    id objects[COUNT_OF(classes)];
    for (size_t i = 0; i < COUNT_OF(classes); i++) {
        objects[i] = send_object((id)classes[i], "new");
        CHECK_EQ(send_int(objects[i], selector), 1);
    }

    method_setImplementation(class_getInstanceMethod(base, selector), THREE);
    int expected[] = {3, 3, 1, 1};
    for (size_t i = 0; i < COUNT_OF(classes); i++) CHECK_EQ(send_int(objects[i], selector), expected[i]);
}
