#include "tagged_number.h"

int main(void) {
    register_tagged_numbers();

    // The class tables are indexed by the bits as they are; only payloads need the obfuscator.
    uintptr_t basic = (uintptr_t)tagged(BASIC_TAG, 1234);
    CHECK_EQ(objc_debug_taggedpointer_mask, 1);
    CHECK(basic & objc_debug_taggedpointer_mask);
    uintptr_t slot = basic >> objc_debug_taggedpointer_slot_shift & objc_debug_taggedpointer_slot_mask;
    CHECK_EQ(objc_debug_taggedpointer_classes[slot], [TaggedNumber class]);
    basic ^= objc_debug_taggedpointer_obfuscator;
    CHECK_EQ(basic << objc_debug_taggedpointer_payload_lshift >> objc_debug_taggedpointer_payload_rshift,
             1234);

    uintptr_t extended = (uintptr_t)tagged(EXTENDED_TAG, 5678);
    slot = extended >> objc_debug_taggedpointer_ext_slot_shift & objc_debug_taggedpointer_ext_slot_mask;
    CHECK_EQ(objc_debug_taggedpointer_ext_classes[slot], [ExtendedNumber class]);
    extended ^= objc_debug_taggedpointer_obfuscator;
    extended <<= objc_debug_taggedpointer_ext_payload_lshift;
    CHECK_EQ(extended >> objc_debug_taggedpointer_ext_payload_rshift, 5678);
}
