#include "check.h"
#include <objc/blocks_runtime.h>

@protocol Sharing
- (void)shareWith:(NSObject *)other;
@end

int main(void) {
    int captured = getpid();
    id stack = ^(id self UNUSED, double scale) { return (int)(captured * scale); };
    CHECK(_Block_has_signature(stack));
    CHECK_STR(block_getType_np(stack), "i24@?0@8d16");
    CHECK_STR(_Block_signature(stack), block_getType_np(stack));

    // As a method, the block gains a selector and loses itself.
    char *types = block_copyIMPTypeEncoding_np(stack), *kept = types;
    for (const char *code = types; *code; code++) {
        if (*code < '0' || *code > '9') *kept++ = *code;
    }
    *kept = '\0';
    CHECK_COPIED_STR(types, "i@:d");

    // The root class has called objc_create_block_classes_as_subclasses_of.
    CHECK_STR(object_getClassName(stack), "_NSConcreteStackBlock");
    CHECK_STR(object_getClassName(Block_copy(stack)), "_NSConcreteMallocBlock");
    CHECK_STR(object_getClassName(^{}), "_NSConcreteGlobalBlock");
    CHECK([stack isKindOfClass:[NSObject class]]);

    CHECK_STR(_protocol_getMethodTypeEncoding(@protocol(Sharing), @selector(shareWith:), YES, YES),
              "v24@0:8@\"NSObject\"16");
}
