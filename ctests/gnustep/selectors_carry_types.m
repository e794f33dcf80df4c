#include "classes.h"
#include <objc/encoding.h>

int main(void) {
    SEL plain = sel_registerName("size");
    SEL whole = sel_registerTypedName_np("size", "i16@0:8");
    SEL real = sel_registerTypedName_np("size", "d16@0:8");
    CHECK(whole != real && sel_isEqual(plain, whole) && sel_isEqual(sel_getUid("size"), real));
    CHECK_EQ(sel_registerTypedName_np("size", "i16@0:8"), whole);
    CHECK_STR(sel_getName(real), "size");
    CHECK_STR(sel_getType_np(real), "d16@0:8");
    CHECK_EQ(sel_getType_np(plain), NULL);

    const char *types[3] = {NULL, NULL, NULL};
    CHECK_EQ(sel_copyTypes_np("size", NULL, 0), 2);
    CHECK_EQ(sel_copyTypes_np("size", types, 3), 2);
    CHECK(types[0][0] + types[1][0] == 'i' + 'd' && !types[2]);

    SEL selectors[2] = {NULL, NULL};
    CHECK_EQ(sel_copyTypedSelectors_np("size", selectors, 1), 2);
    CHECK((selectors[0] == whole || selectors[0] == real) && !selectors[1]);
    CHECK_EQ(sel_copyTypedSelectors_np("unheardOf", selectors, 2), 0);

    Class cls = make_class(root_class(), "Sized");
    class_addMethod(cls, plain, ONE, INT_GETTER);
    CHECK_EQ(method_getTypedSelector_np(class_getInstanceMethod(cls, plain)), whole);
    CHECK(send_int([cls new], plain) == 1 && send_int([cls new], whole) == 1);
}
