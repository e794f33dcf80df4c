#include "classes.h"
#include "registers.h"
#include <objc/objc-abi.h>

static id receiver;

static Large large_one(id self, SEL cmd UNUSED) { return large_from(self == receiver ? 1 : -1); }
static Large large_two(id self, SEL cmd UNUSED) { return large_from(self == receiver ? 2 : -1); }

int main(void) {
    SEL answer = sel_registerName("answer"), large = sel_registerName("large");
    Class base = make_class(root_class(), "Base"), derived = make_class(base, "Derived");
    class_addMethod(base, answer, ONE, INT_GETTER);
    class_addMethod(derived, answer, TWO, INT_GETTER);
    class_addMethod(base, large, CAST(IMP, large_one), "");
    class_addMethod(derived, large, CAST(IMP, large_two), "");

    receiver = class_createInstance(derived, 0);
    struct objc_super super = {receiver, derived};
    typedef int (*SuperInt)(struct objc_super *, SEL);
    typedef Large (*SuperLarge)(struct objc_super *, SEL);
    for (int round = 0; round < 2; round++) {
        CHECK_EQ(CAST(SuperInt, objc_msgSendSuper)(&super, answer), 2);
        CHECK_EQ(CAST(SuperInt, objc_msgSendSuper2)(&super, answer), 1);
        CHECK(is_large_from(CAST(SuperLarge, STRET(objc_msgSendSuper))(&super, large), 2));
        CHECK(is_large_from(CAST(SuperLarge, STRET(objc_msgSendSuper2))(&super, large), 1));
    }
}
