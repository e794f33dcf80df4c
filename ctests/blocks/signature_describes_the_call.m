#include "registers.h"
#include <Block_private.h>

int main(void) {
    int captured = getpid();
    id object = [NSObject new];
    // With and without copy helpers, which come before the signature in the descriptor.
    void *plain = ^(double scale) { return (int)(captured * scale); };
    void *with_helpers = ^(double scale) { return (int)([object hash] * scale); };
    CHECK(_Block_has_signature(plain) && _Block_has_signature(with_helpers));
    CHECK_STR(_Block_signature(plain), "i16@?0d8");
    CHECK_STR(_Block_signature(with_helpers), "i16@?0d8");

    CHECK(!_Block_use_stret(plain));
#ifdef __x86_64__
    CHECK(_Block_use_stret(^{ return large_from(0); }));
#endif
}
