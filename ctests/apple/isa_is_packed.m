#include "person.h"
#include <objc/objc-internal.h>

static uintptr_t isa_of(id object) { return *(volatile uintptr_t *)object; }

int main(void) {
    Person *person = [Person new];
    uintptr_t fresh = isa_of(person);
    CHECK_EQ(fresh & 1, 1);
    CHECK_EQ(fresh & objc_debug_isa_class_mask, [Person class]);
    CHECK_EQ(fresh & objc_debug_isa_magic_mask, objc_debug_isa_magic_value);
    CHECK_EQ(objc_debug_isa_class_mask & objc_debug_isa_magic_mask, 0);
#ifdef __x86_64__
    CHECK_EQ(objc_debug_isa_class_mask, 0x00007ffffffffff8);
#else
    CHECK_EQ(objc_debug_isa_class_mask >> 47 & 1, 1);
#endif

    [person retain];
    CHECK(isa_of(person) != fresh);
    CHECK_EQ(isa_of(person) & objc_debug_isa_class_mask, [Person class]);
    [person release];
    CHECK_EQ(isa_of(person), fresh);

    CHECK_EQ(gdb_class_getClass([Person class]), [Person class]);
}
