// flags: -Wno-deprecated-declarations
#include "classes.h"
#include "registers.h"
#include <objc/objc-abi.h>

static Large large(SELF_AND_CMD) { return large_from(5); }
static long double third(SELF_AND_CMD) { return 1.0L / 3; }

int main(void) {
    SEL answer = sel_registerTypedName_np("answer", INT_GETTER);
    Class base = make_class(root_class(), "Base"), derived = make_class(base, "Derived");
    class_addMethod(base, answer, ONE, INT_GETTER);
    class_addMethod(derived, answer, TWO, INT_GETTER);
    id object = [derived new], nobody = nil;

    CHECK_EQ(objc_msg_lookup(object, answer), TWO);
    CHECK_EQ(objc_msg_lookup2(&object, answer), TWO);
    CHECK_EQ(objc_msg_lookup_sender(&object, answer, nil)->method, TWO);
    CHECK_EQ(CAST(IntGetter, objc_msg_lookup(nil, answer))(nil, answer), 0);
    CHECK_EQ(CAST(IntGetter, objc_msg_lookup_sender(&nobody, answer, nil)->method)(nil, answer), 0);

    struct objc_super above = {object, base};
    CHECK_EQ(objc_msg_lookup_super(&above, answer), ONE);
    CHECK_EQ(objc_slot_lookup_super(&above, answer)->method, ONE);
    CHECK_EQ(objc_slot_lookup_super2(&above, answer)->method, ONE);

    struct objc_slot *slot = objc_get_slot(derived, answer);
    CHECK_EQ(slot->method, TWO);
    CHECK_STR(slot->types, INT_GETTER);
    CHECK(!objc_get_slot2(derived, @selector(absent), NULL));

    // A kept slot is good for as long as the version stands.
    uint64_t version;
    Class leaf = make_class(derived, "Leaf");
    CHECK_EQ(objc_get_slot2(leaf, answer, &version)->method, TWO);
    CHECK_EQ(version, objc_method_cache_version);
    class_addMethod(leaf, answer, THREE, INT_GETTER);
    CHECK(version != objc_method_cache_version);
    CHECK_EQ(objc_get_slot2(leaf, answer, &version)->method, THREE);

    class_addMethod(base, @selector(large), CAST(IMP, large), "{?=[6q]}16@0:8");
    class_addMethod(base, @selector(third), CAST(IMP, third), "D16@0:8");
    CHECK_EQ(class_getMethodImplementation_stret(derived, @selector(large)), CAST(IMP, large));
    CHECK(is_large_from(CAST(Large (*)(id, SEL), objc_msgSend_stret)(object, @selector(large)), 5));
    CHECK(CAST(long double (*)(id, SEL), objc_msgSend_fpret)(object, @selector(third)) == 1.0L / 3);
}
