// arch: x86_64
#include "counted.h"
#include <objc/objc-arc.h>

// Compilers and linkers choose among these forms as they please, so only assembly pins each one.
#define DEFINE_CALLER(name, claim)                                                        \
    id name(id object);                                                                   \
    __asm__(".pushsection .text\n" #name                                                  \
            ": push %rax\n call objc_autoreleaseReturnValue@PLT\n mov %rax, %rdi\n" claim \
            "\n pop %rcx\n ret\n .popsection")

DEFINE_CALLER(retain_through_plt, "call objc_retainAutoreleasedReturnValue@PLT");
DEFINE_CALLER(retain_through_got, "call *objc_retainAutoreleasedReturnValue@GOTPCREL(%rip)");
DEFINE_CALLER(claim_through_plt, "call objc_unsafeClaimAutoreleasedReturnValue@PLT");
DEFINE_CALLER(claim_through_got, "call *objc_unsafeClaimAutoreleasedReturnValue@GOTPCREL(%rip)");
DEFINE_CALLER(call_something_else, "call objc_retain@PLT");

static long count_after(id (*caller)(id)) {
    long count = 0;
    // The first round lets lazy binding happen.
    for (int round = 0; round < 2; round++) {
        @autoreleasepool {
            count = [caller([[Counted new] retain]) retainCount];
        }
    }
    return count;
}

int main(void) {
    CHECK_EQ(count_after(retain_through_plt), 2);
    CHECK_EQ(count_after(retain_through_got), 2);
    CHECK_EQ(count_after(claim_through_plt), 1);
    CHECK_EQ(count_after(claim_through_got), 1);
    CHECK_EQ(count_after(call_something_else), 3);
}
