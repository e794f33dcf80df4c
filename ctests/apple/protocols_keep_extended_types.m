#include "check.h"
#include <objc/objc-internal.h>

@class Widget;

@protocol Base
- (Widget *)widget;
@end

@protocol Derived <Base>
- (void)first;
+ (void)second;
@optional
- (void)take:(Widget *)widget;
@end

int main(void) {
    Protocol *derived = @protocol(Derived);
    CHECK_STR(_protocol_getMethodTypeEncoding(derived, @selector(take:), NO, YES), "v24@0:8@\"Widget\"16");
    CHECK_STR(_protocol_getMethodTypeEncoding(derived, @selector(widget), YES, YES), "@\"Widget\"16@0:8");
    CHECK_EQ(_protocol_getMethodTypeEncoding(derived, @selector(take:), YES, YES), NULL);
}
