// arc: both
#include "check.h"
#include <objc/NSString.h>

int main(void) {
    @autoreleasepool {
        NSString *hello = @"hello";
        CHECK_STR([hello UTF8String], "hello");
        CHECK([hello length] == 5 && [hello characterAtIndex:1] == 'e');
        CHECK([@"" length] == 0 && !*[@"" UTF8String]);
        CHECK([hello isKindOfClass:[NSString class]] && [hello copy] == hello);
        CHECK([hello isEqual:@"hello"] && [hello isEqualToString:@"hello"]);
        CHECK(![hello isEqual:@"hell"] && ![hello isEqual:@"hellO"]);
        CHECK(![hello isEqual:[NSObject new]] && ![hello isEqual:nil] && ![hello isEqualToString:nil]);

        // Lengths and indices count UTF-16 units.
        NSString *wide = @"é€😀";
        CHECK_STR([wide UTF8String], "é€😀");
        CHECK_EQ([wide length], 4);
        const unsigned units[] = {0xe9, 0x20ac, 0xd83d, 0xde00};
        for (size_t i = 0; i < COUNT_OF(units); i++) CHECK_EQ([wide characterAtIndex:i], units[i]);
        CHECK(![wide isEqual:@"é€😁"] && [wide hash] != [hello hash]);

        CHECK([@"a\0b" length] == 3 && ![@"a\0b" isEqual:@"a\0c"]);
    }
}
