// abi: apple
#include "classes.h"
#include "errors.h"
#include "relay.h"

static id error;

@interface Thrower : NSObject
@property(atomic, copy) id copied;
@end

@implementation Thrower
+ (BOOL)resolveInstanceMethod:(SEL)selector {
    if (selector == @selector(resolved)) throw_object(error);
    return NO;
}
- (id)forwardingTargetForSelector:(SEL)selector {
    if (selector == @selector(redirected)) throw_object(error);
    return nil;
}
- (void)doesNotRecognizeSelector:(SEL)UNUSED selector { throw_object(error); }
- (id)copyWithZone:(void *)UNUSED zone { @throw error; }
- (void)fail { throw_object(error); }
@end

#define CHECK_THROWS(...)           \
    @try {                          \
        __VA_ARGS__;                \
        FAIL("nothing was thrown"); \
    } @catch (Error * caught) {     \
        CHECK_EQ(caught, error);    \
    }

int main(void) {
    error = [Error new];
    Thrower *thrower = [Thrower new];
    IMP block = imp_implementationWithBlock(^(id self) { [self fail]; });
    class_addMethod([Thrower class], @selector(block), block, INT_GETTER);

    // A lock left held would hang the second round.
    for (int round = 0; round < 2; round++) {
        @autoreleasepool {
            CHECK_THROWS(send_int(thrower, @selector(resolved)));
            CHECK_THROWS(send_int(thrower, @selector(redirected)));
            CHECK_THROWS(send_int(thrower, @selector(unknown)));
            CHECK_THROWS(send_int(thrower, @selector(block)));
            CHECK_THROWS([relay_to(thrower) fail]);
            CHECK_THROWS([thrower performSelector:@selector(fail)]);
            CHECK_THROWS(thrower.copied = thrower);
            CHECK_THROWS(objc_setAssociatedObject(thrower, &error, thrower, OBJC_ASSOCIATION_COPY));
        }
    }
}
