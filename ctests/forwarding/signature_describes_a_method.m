#include "person.h"
#include <objc/NSInvocation.h>

typedef struct { char tag; long double value; short rest[3]; } Padded;

static size_t length_of(const char *type) {
    char types[128];
    snprintf(types, sizeof types, "%s@:", type);
    return [[NSMethodSignature signatureWithObjCTypes:types] methodReturnLength];
}

#define CHECK_LENGTH(...) CHECK_EQ(length_of(@encode(__VA_ARGS__)), sizeof(__VA_ARGS__))

int main(void) {
    @autoreleasepool {
        NSMethodSignature *setter = [Person instanceMethodSignatureForSelector:@selector(setName:)];
        CHECK([setter numberOfArguments] == 3 && [setter methodReturnLength] == 0 && ![setter isOneway]);
        CHECK_STR([setter methodReturnType], "v");
        CHECK_STR([setter getArgumentTypeAtIndex:1], ":");
        CHECK_STR([setter getArgumentTypeAtIndex:2], "@");
        CHECK([[NSMethodSignature signatureWithObjCTypes:"Vv@:"] isOneway]);

        CHECK([Person methodSignatureForSelector:@selector(run)]);
        CHECK(![[Person new] methodSignatureForSelector:@selector(run)]);

        CHECK_LENGTH(char);
        CHECK_LENGTH(long);
        CHECK_LENGTH(long double);
        CHECK_LENGTH(__int128);
        CHECK_LENGTH(_Complex float);
        CHECK_LENGTH(Padded);
        CHECK_LENGTH(Padded *);
    }
}
