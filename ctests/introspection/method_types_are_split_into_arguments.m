// abi: apple gnustep
#include "classes.h"

struct Node {
    struct Node *next;
    union {
        int whole;
        char bytes[4];
    } value;
    unsigned flag : 3;
};

@interface Typed : NSObject
@end
@implementation Typed
- (const char *)node:(struct Node)UNUSED node
               block:(void (^)(void))UNUSED block
               error:(out id *)UNUSED error {
    return "";
}
@end

int main(void) {
    Method method = class_getInstanceMethod([Typed class], @selector(node:block:error:));
    CHECK(same_selector(method_getName(method), @selector(node:block:error:)));
#ifdef ABI_APPLE
    CHECK_EQ(method_getDescription(method)->name, method_getName(method));
    CHECK_STR(method_getDescription(method)->types, method_getTypeEncoding(method));
#endif
    CHECK_COPIED_STR(method_copyReturnType(method), "r*");

    const char *arguments[] = {"@", ":", @encode(struct Node), "@?", "o^@"};
    CHECK_EQ(method_getNumberOfArguments(method), COUNT_OF(arguments));
    char type[64];
    for (unsigned i = 0; i < COUNT_OF(arguments); i++) {
        CHECK_COPIED_STR(method_copyArgumentType(method, i), arguments[i]);
        method_getArgumentType(method, i, type, sizeof type);
        CHECK_STR(type, arguments[i]);
    }
    CHECK_EQ(method_copyArgumentType(method, COUNT_OF(arguments)), NULL);
    method_getArgumentType(method, COUNT_OF(arguments), type, sizeof type);
    CHECK_STR(type, "");

    // Buffers fill as with strncpy: padded when roomy, unterminated when short.
    memset(type, 'x', sizeof type);
    method_getReturnType(method, type, 4);
    CHECK(!memcmp(type, "r*\0\0x", 5));
    method_getArgumentType(method, 2, type, 4);
    CHECK(!memcmp(type, "{Nodx", 5));

    CHECK(class_addMethod([Typed class], numbered_selector(0), ONE, "i@:{P=dd}[3^i]"));
    Method without_offsets = class_getInstanceMethod([Typed class], numbered_selector(0));
    CHECK_EQ(method_getNumberOfArguments(without_offsets), 4);
    CHECK_COPIED_STR(method_copyArgumentType(without_offsets, 3), "[3^i]");
}
