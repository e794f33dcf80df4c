// arc
#include "counted.h"
#include <objc/objc-arc.h>

__attribute__((objc_root_class))
@interface Root {
    Class isa;
  @public
    id held;
}
@end
@implementation Root
+ (id)new { return class_createInstance(self, 0); }
- (void)_ARCCompliantRetainRelease {}
@end

int main(void) {
    Root *root = [Root new];
    root->held = [Counted new];
    CHECK_EQ(live_objects(), 1);
    root = nil;
    CHECK_EQ(live_objects(), 0);
}
