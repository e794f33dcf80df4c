#include "relay.h"

typedef unsigned __int128 Wide;

// In registers only: on the x86_64 stack, clang before 18 puts these where the ABI does not.
@interface Worker : NSObject
@end
@implementation Worker
- (__int128)negate:(__int128)value { return -value; }
// On arm64 the value skips a register to start at an even one.
- (Wide)add:(int)small to:(Wide)value then:(int)last { return small + value + last; }
@end

int main(void) {
    const Wide value = (Wide)0x0123456789abcdef << 64 | 0xfedcba9876543210;
    Worker *relay = relay_to([Worker new]);
    @autoreleasepool {
        CHECK([relay negate:value] == -(__int128)value);
        CHECK([relay add:1 to:value then:2] == value + 3);
    }
    CHECK_EQ(relayed, 2);
}
