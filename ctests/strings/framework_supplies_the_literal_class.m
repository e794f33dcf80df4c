// flags: -fno-constant-cfstrings -fconstant-string-class=Text
#include "check.h"

@interface Text : NSObject {
    const char *bytes;
    unsigned length;
}
@end
@implementation Text
- (char)last { return bytes[length - 1]; }
@end

int main(void) {
    Text *text = @"abc";
    CHECK_EQ([text class], [Text class]);
    CHECK_EQ([text last], 'c');
}
