#include "counted.h"
#include "relay.h"

@interface Reader : NSObject
@end
@implementation Reader
- (size_t)lengthOf:(char *)text with:(Counted *)object {
    [object checkAlive];
    return strlen(text);
}
@end

static size_t result_of(NSInvocation *invocation, id target) {
    size_t length;
    [invocation invokeWithTarget:target];
    [invocation getReturnValue:&length];
    return length;
}

int main(void) {
    Reader *reader = [Reader new];
    SEL selector = @selector(lengthOf:with:);
    char buffer[] = "four", *text = buffer;
    __block NSInvocation *kept;

    @autoreleasepool {
        NSInvocation *built =
            [NSInvocation invocationWithMethodSignature:[reader methodSignatureForSelector:selector]];
        CHECK(![built target] && ![built argumentsRetained]);
        [built setSelector:selector];
        [built setArgument:&text atIndex:2];
        CHECK_EQ(result_of(built, reader), 4);
        CHECK_EQ(result_of(built, nil), 0);

        Relay *relay = relay_to(reader);
        relay.handler = ^(NSInvocation *invocation) {
            [invocation retainArguments];
            kept = [invocation retain];
        };
        [(Reader *)relay lengthOf:text with:[[Counted new] autorelease]];
    }
    // The send's frame, pool and string are all gone now.
    buffer[0] = 0;
    CHECK([kept argumentsRetained] && live_objects() == 1);
    @autoreleasepool {
        CHECK(result_of(kept, reader) == 4 && result_of(kept, reader) == 4);
        [kept release];
    }
    CHECK_EQ(live_objects(), 0);
}
