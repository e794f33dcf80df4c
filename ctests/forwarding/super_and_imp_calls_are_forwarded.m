#include "relay.h"

@protocol Work
- (double)scale:(double)value by:(int)factor;
- (Large)largeFrom:(long)first;
@end

@interface Worker : NSObject <Work>
@end
@implementation Worker
- (double)scale:(double)value by:(int)factor { return value * factor; }
- (Large)largeFrom:(long)first { return large_from(first); }
@end

@interface Relay (Unimplemented) <Work>
@end

@interface Child : Relay
@end
@implementation Child
- (double)scale:(double)value by:(int)factor { return [super scale:value by:factor + 1]; }
- (Large)largeFrom:(long)first { return [super largeFrom:first + 1]; }
@end

int main(void) {
    Child *child = [Child new];
    child.target = [Worker new];
    id relay = relay_to(child.target);
    for (int round = 0; round < 2; round++) {
        @autoreleasepool {
            CHECK([child scale:1.5 by:2] == 4.5);
            CHECK(is_large_from([child largeFrom:1], 2));

            IMP scale = class_getMethodImplementation([Relay class], @selector(scale:by:));
            CHECK(CAST(double (*)(id, SEL, double, int), scale)(relay, @selector(scale:by:), 1.5, 2) == 3);
            IMP large = STRET(class_getMethodImplementation)([Relay class], @selector(largeFrom:));
            CHECK(is_large_from(CAST(Large (*)(id, SEL, long), large)(relay, @selector(largeFrom:), 5), 5));
        }
    }
    CHECK_EQ(relayed, 8);
}
