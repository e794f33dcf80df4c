#include "counted.h"
#include "last_words.h"

int main(void) {
    void (^flood)(id) = ^(id dying UNUSED) {
        @autoreleasepool {
            [[Counted new] autorelease];
        }
        for (int i = 0; i < 5000; i++) [[Counted new] autorelease];
    };
    @autoreleasepool {
        [[Counted new] autorelease];
        [[LastWords newWithAction:flood] autorelease];
    }
    CHECK_EQ(deallocations(), 5002);
}
