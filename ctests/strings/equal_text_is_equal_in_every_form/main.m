#include "check.h"
#include <objc/NSString.h>

NSString *other_ascii(void);
NSString *other_wide(void);

static void check_equal(NSString *mine, NSString *other) {
    CHECK(mine != other && [other isKindOfClass:[NSConstantString class]]);
    CHECK([mine isEqual:other] && [other isEqual:mine]);
    CHECK_EQ([mine hash], [other hash]);
}

int main(void) {
    check_equal(@"plain", other_ascii());
    check_equal(@"naïve 😀", other_wide());
}
