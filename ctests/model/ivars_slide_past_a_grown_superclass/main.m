// arc
#include "counted.h"

@interface Base : NSObject
- (void)fill;
- (BOOL)isFull;
@end

@interface Middle : Base
@property char small;
@property long double wide;
@property(strong) id held;
@end
@implementation Middle
@end

@interface Leaf : Middle
@property long last;
@end
@implementation Leaf
@end

static ptrdiff_t offset_of(const char *name) {
    return ivar_getOffset(class_getInstanceVariable([Leaf class], name));
}

int main(void) {
    @autoreleasepool {
        Leaf *leaf = [Leaf new];
        [leaf fill];
        leaf.small = 1;
        leaf.wide = 2;
        leaf.held = [Counted new];
        leaf.last = 3;
        CHECK([leaf isFull] && leaf.small == 1 && leaf.wide == 2 && leaf.last == 3);
        CHECK_EQ(object_getIvar(leaf, class_getInstanceVariable([Leaf class], "_held")), leaf.held);
    }
    CHECK_EQ(deallocations(), 1);
    CHECK(offset_of("_small") >= 108);
    CHECK_EQ(offset_of("_wide") % 16, 0);
    CHECK((size_t)offset_of("_last") + sizeof(long) <= class_getInstanceSize([Leaf class]));
}
