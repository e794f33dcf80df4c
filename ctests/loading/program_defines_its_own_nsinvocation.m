// abi: apple
#include "check.h"

@interface NSInvocation : NSObject
@end
@implementation NSInvocation
- (int)answer { return 42; }
@end

@interface Front : NSObject
@end
@implementation Front
- (id)forwardingTargetForSelector:(SEL)UNUSED selector { return [NSInvocation new]; }
@end

int main(void) {
    CHECK_EQ([[NSInvocation new] answer], 42);
    CHECK_EQ([(id)[Front new] answer], 42);
}
