// abi: apple gnustep
#include "plugins.h"

static void check_landing_pad(const char *name, const void *code) {
    uint32_t first;
    memcpy(&first, code, sizeof first);
#ifdef __x86_64__
    const uint32_t endbr64 = 0xfa1e0ff3;
    bool lands = first == endbr64;
#else
    const uint32_t bti_c = 0xd503245f, bti_jc = 0xd50324df, paciasp = 0xd503233f;
    bool lands = first == bti_c || first == bti_jc || first == paciasp;
#endif
    if (!lands) FAIL("%s begins with %#x", name, first);
}

int main(void) {
    const char *stubs[] = {
#ifdef ABI_GNUSTEP
        "objc_msgSend", "objc_msgSend_stret", "objc_msgSend_fpret",
#else
        "objc_msgSend", "objc_msgSendSuper", "objc_msgSendSuper2", "_objc_msgForward", "method_invoke",
#ifdef __x86_64__
        "objc_msgSend_stret", "objc_msgSendSuper_stret", "objc_msgSendSuper2_stret", "_objc_msgForward_stret",
        "method_invoke_stret", "objc_msgSend_fpret", "objc_msgSend_fp2ret",
#endif
#endif
    };
    for (size_t i = 0; i < COUNT_OF(stubs); i++)
        check_landing_pad(stubs[i], find_symbol(RTLD_DEFAULT, stubs[i]));
    for (int i = 0; i < 1000; i++)
        check_landing_pad("a block's IMP", imp_implementationWithBlock(^{ return i; }));
}
