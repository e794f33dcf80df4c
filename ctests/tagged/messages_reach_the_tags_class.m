#include "tagged_number.h"
#include <objc/objc-abi.h>

static void check_tag(int tag, Class cls, int payload_bits) {
    CHECK_EQ(_objc_getClassForTag(tag), cls);
    const intptr_t limit = (intptr_t)1 << (payload_bits - 1), values[] = {0, 1, -1, limit - 1, -limit};
    for (size_t i = 0; i < COUNT_OF(values); i++) {
        TaggedNumber *number = tagged(tag, values[i]);
        CHECK(_objc_isTaggedPointer(number) && _objc_getTaggedPointerTag(number) == tag);
        CHECK_EQ([number value], values[i]);
        CHECK(object_getClass(number) == cls && [number class] == cls && objc_opt_class(number) == cls);
        CHECK(objc_opt_isKindOfClass(number, [TaggedNumber class]) &&
              [number isKindOfClass:[NSObject class]]);
        CHECK([number respondsToSelector:@selector(value)] && !object_isClass(number));
    }
}

int main(void) {
    CHECK(!_objc_getClassForTag(BASIC_TAG) && !_objc_getClassForTag(EXTENDED_TAG));
    register_tagged_numbers();
    check_tag(BASIC_TAG, [TaggedNumber class], 60);
    check_tag(EXTENDED_TAG, [ExtendedNumber class], 52);
    CHECK(!_objc_isTaggedPointer([NSObject new]) && !_objc_isTaggedPointer(nil));
}
