// not-under: valgrind (it writes and runs code of its own)
#include "classes.h"
#include "registers.h"
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/syscall.h>

// These stand in for a kernel that never lets written memory run; emulators and older kernels cannot.
int mprotect(void *address, size_t length, int protection) {
    CHECK(!(protection & PROT_EXEC));
    return (int)syscall(SYS_mprotect, address, length, protection);
}

void *mmap(void *address, size_t length, int protection, int flags, int file, off_t offset) {
    CHECK(!(protection & PROT_EXEC && protection & PROT_WRITE));
    return (void *)syscall(SYS_mmap, address, length, protection, flags, file, offset);
}

static IMP imps[10000];

static void add_and_call(Class cls, int base) {
    for (int i = 0; i < (int)COUNT_OF(imps); i++) {
        id integer = ^(id self UNUSED) { return base + i; };
        id large = ^(id self UNUSED) { return large_from(base + i); };
        imps[i] = imp_implementationWithBlock(i % 2 ? large : integer);
        class_replaceMethod(cls, numbered_selector(i), imps[i], "");
    }
    id object = [cls new];
    for (int i = 0; i < (int)COUNT_OF(imps); i += 2) {
        CHECK_EQ(send_int(object, numbered_selector(i)), base + i);
        Large large = CAST(Large (*)(id, SEL), STRET(objc_msgSend))(object, numbered_selector(i + 1));
        CHECK(is_large_from(large, base + i + 1));
    }
}

int main(void) {
    // Where the kernel can enforce it too, let it.
    enum { SET_MDWE = 65, REFUSE_EXEC_GAIN = 1 };
    prctl(SET_MDWE, REFUSE_EXEC_GAIN, 0, 0, 0);

    add_and_call(make_class(root_class(), "First"), 0);
    for (size_t i = 0; i < COUNT_OF(imps); i++) CHECK(imp_removeBlock(imps[i]));
    add_and_call(make_class(root_class(), "Second"), 50000);
}
