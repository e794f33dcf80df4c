// abi: apple gnustep
#include "check.h"

@interface Holder : NSObject {
  @public
    id _value;
}
@property(atomic, retain) id value;
@end
@implementation Holder
@end

static Holder *holder;
static int initializations;

@interface Fresh : NSObject
@end
@implementation Fresh
+ (void)initialize {
    initializations++;
    // Needs the very lock that the interrupted getter took.
    holder.value = holder.value;
}
- (instancetype)retain { return [super retain]; }
@end

int main(void) {
    holder = [Holder new];
    id fresh = holder->_value = class_createInstance(objc_getClass("Fresh"), 0);
    CHECK_EQ(initializations, 0);
    @autoreleasepool {
        CHECK_EQ(holder.value, fresh);
    }
    CHECK_EQ(initializations, 1);
    CHECK_EQ([fresh retainCount], 1);
}
