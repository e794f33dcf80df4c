#include "registers.h"

typedef struct { int count; double mean; } Mixed;

@interface Base : NSObject
@end
@implementation Base
- (Mixed)mixed { return (Mixed){3, 0.5}; }
- (long double)extended { return 1.0L / 3; }
- (_Complex long double)complexExtended { return __builtin_complex(1.5L, 2.5L); }
- (Large)largeFrom:(long)first { return large_from(first); }
+ (Large)largeFrom:(long)first { return large_from(first); }
@end

@interface Derived : Base
@end
@implementation Derived
- (long double)extended { return [super extended] * 2; }
- (Large)largeFrom:(long)first { return [super largeFrom:first + 10]; }
+ (Large)largeFrom:(long)first { return [super largeFrom:first + 20]; }
@end

int main(void) {
    Derived *object = [Derived new];
    // A miss, then a hit.
    for (int round = 0; round < 2; round++) {
        CHECK([object mixed].count == 3 && [object mixed].mean == 0.5);
        CHECK([object extended] == 2.0L / 3);
        CHECK([object complexExtended] == __builtin_complex(1.5L, 2.5L));
        CHECK(is_large_from([object largeFrom:1], 11));
        CHECK(is_large_from([Derived largeFrom:1], 21));
    }
}
