#include "footprint.h"
#include "relay.h"

@interface Calculator : NSObject
@end
@implementation Calculator
- (double)add:(int)whole to:(double)real { return real + whole; }
- (double)subtract:(int)whole from:(double)real { return real - whole; }
@end

int main(void) {
    Calculator *calculator = [Calculator new];
    Relay *relay = relay_to(calculator);
    relay.handler = ^(NSInvocation *invocation) {
        CHECK([invocation target] == relay && [invocation selector] == @selector(add:to:));
        CHECK_EQ([[invocation methodSignature] numberOfArguments], 4);
        id receiver;
        // Reading an int must write four bytes and no more.
        int whole[2] = {0, -1};
        double real;
        [invocation getArgument:&receiver atIndex:0];
        [invocation getArgument:whole atIndex:2];
        [invocation getArgument:&real atIndex:3];
        CHECK(receiver == relay && whole[0] == 2 && whole[1] == -1 && real == 0.5);

        real = 10.5;
        [invocation setArgument:&real atIndex:3];
        [invocation setSelector:@selector(subtract:from:)];
        [invocation setTarget:calculator];
        [invocation invoke];
        [invocation getReturnValue:&real];
        CHECK(real == 8.5);
        real *= 2;
        [invocation setReturnValue:&real];
    };

    long before = 0;
    for (int round = 0; round < 30000; round++) {
        @autoreleasepool {
            CHECK([(Calculator *)relay add:2 to:0.5] == 17);
        }
        if (round == 0) before = resident_bytes();
    }
    CHECK_FLAT_SINCE(before);

    relay.handler = ^(NSInvocation *invocation UNUSED) {};
    @autoreleasepool {
        CHECK([(Calculator *)relay add:2 to:0.5] == 0);
    }
}
