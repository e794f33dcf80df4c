#include "classes.h"

int main(void) {
    char name[] = "with:two:";
    SEL selector = sel_registerName(name);
    // The runtime must have kept a copy.
    name[0] = 'x';
    CHECK_STR(sel_getName(selector), "with:two:");
    CHECK(sel_isEqual(selector, sel_getUid("with:two:")));
    CHECK(!sel_isEqual(selector, sel_registerName(name)));
    CHECK_STR(sel_getName(sel_registerName("")), "");

    static SEL many[20000];
    for (int i = 0; i < (int)COUNT_OF(many); i++) many[i] = numbered_selector(i);
    for (int i = 0; i < (int)COUNT_OF(many); i++) {
        CHECK_EQ(numbered_selector(i), many[i]);
        CHECK_STR(sel_getName(many[i]), numbered("selector", i));
    }
}
