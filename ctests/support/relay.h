// A proxy that passes every message to its target as an NSInvocation.
#pragma once

#include "registers.h"
#include <objc/NSInvocation.h>

static int relayed;

@interface Relay : NSObject
@property(nonatomic, assign) id target;
// Stands in for plain invocation when set.
@property(nonatomic, copy) void (^handler)(NSInvocation *);
@end

@implementation Relay

- (NSMethodSignature *)methodSignatureForSelector:(SEL)selector {
    return [_target methodSignatureForSelector:selector];
}

- (void)forwardInvocation:(NSInvocation *)invocation {
    relayed++;
    // No value may get through just by staying in its register.
    clobber_scratch_registers();
    if (_handler) {
        _handler(invocation);
    } else {
        [invocation invokeWithTarget:_target];
    }
    clobber_scratch_registers();
}

@end

static inline id relay_to(id target) {
    Relay *relay = [Relay new];
    relay.target = target;
    return relay;
}
