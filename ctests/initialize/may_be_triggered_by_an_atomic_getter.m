#include "atomic_holder.h"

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
    IN_POOL(CHECK_EQ(holder.value, fresh));
    CHECK_EQ(initializations, 1);
#ifndef ABI_GCC
    CHECK_EQ([fresh retainCount], 1);
#endif
}
