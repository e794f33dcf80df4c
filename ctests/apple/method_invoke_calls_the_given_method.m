#include "registers.h"

@interface Base : NSObject
@end
@implementation Base
- (double)halve:(double)value { return _cmd == @selector(halve:) ? value / 2 : -1; }
- (Large)largeFrom:(long)first { return large_from(_cmd == @selector(largeFrom:) ? first : -1); }
@end

@interface Derived : Base
@end
@implementation Derived
- (double)halve:(double)value { return value; }
@end

int main(void) {
    id object = [Derived new];
    Method halve = class_getInstanceMethod([Base class], @selector(halve:));
    Method large = class_getInstanceMethod([Base class], @selector(largeFrom:));
    CHECK(CAST(double (*)(id, Method, double), method_invoke)(object, halve, 3) == 1.5);
    CHECK(is_large_from(CAST(Large (*)(id, Method, long), STRET(method_invoke))(object, large, 4), 4));
}
