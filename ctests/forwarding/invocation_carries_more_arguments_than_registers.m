#include "relay.h"

typedef struct { double x, y; } Point;

@interface Worker : NSObject
@end
@implementation Worker

- (Large):(char)a :(short)b :(int)c :(long)d :(char)e :(short)f :(char)g :(int)h :(char)i :(Large)large {
    CHECK(a == 1 && b == -2 && c == 3 && d == -4 && e == 5 && f == -6 && g == 7 && h == -8 && i == 9);
    return large;
}

// The point finds one register left, too few for it.
- (float):(float)a :(double)b :(float)c :(double)d :(float)e :(double)f :(float)g :(Point)point :(float)h
         :(long double)i :(float)last {
    CHECK(a == 1 && b == 2 && c == 3 && d == 4 && e == 5 && f == 6 && g == 7);
    CHECK(point.x == 8 && point.y == 9 && h == 10 && i == 11);
    return last;
}

@end

int main(void) {
    Worker *relay = relay_to([Worker new]);
    @autoreleasepool {
        CHECK(is_large_from([relay:1:-2:3:-4:5:-6:7:-8:9:large_from(10)], 10));
        CHECK([relay:1:2:3:4:5:6:7:(Point){8, 9}:10:11:12] == 12);
    }
    CHECK_EQ(relayed, 2);
}
