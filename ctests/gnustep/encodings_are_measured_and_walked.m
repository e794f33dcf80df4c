#include "check.h"
#include <objc/encoding.h>

typedef struct {
    signed char tag;
    double weight;
    short sides[3];
} Shape;

static void check_next_member(struct objc_struct_layout *layout, size_t offset, size_t align, char code) {
    unsigned found_offset, found_align;
    const char *type;
    CHECK(objc_layout_structure_next_member(layout));
    objc_layout_structure_get_info(layout, &found_offset, &found_align, &type);
    CHECK_EQ(found_offset, offset);
    CHECK_EQ(found_align, align);
    CHECK_EQ(*type, code);
}

int main(void) {
    CHECK_EQ(objc_sizeof_type(@encode(Shape)), sizeof(Shape));
    CHECK_EQ(objc_alignof_type(@encode(Shape)), _Alignof(Shape));
    CHECK_EQ(objc_aligned_size(@encode(Shape)), sizeof(Shape));
    CHECK_EQ(objc_promoted_size(@encode(int)), sizeof(void *));

    CHECK_STR(objc_skip_type_qualifiers("rn^i8"), "^i8");
    CHECK_STR(objc_skip_typespec("{P=dd}16@0"), "16@0");
    CHECK_STR(objc_skip_argspec("{P=dd}16@0"), "@0");
    CHECK_EQ(objc_get_type_qualifiers("oO@"), _F_OUT | _F_BYCOPY);

    struct objc_struct_layout layout;
    objc_layout_structure(@encode(Shape), &layout);
    check_next_member(&layout, offsetof(Shape, tag), 1, _C_CHR);
    check_next_member(&layout, offsetof(Shape, weight), 8, _C_DBL);
    check_next_member(&layout, offsetof(Shape, sides), 2, _C_ARY_B);
    CHECK(!objc_layout_structure_next_member(&layout));
}
