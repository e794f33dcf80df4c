// flags: -Wno-objc-protocol-method-implementation
#include "events.h"

@implementation NSObject (Watching)
+ (instancetype)allocWithZone:(struct _NSZone *)UNUSED zone {
    note("alloc");
    return class_createInstance(self, 0);
}
- (instancetype)retain {
    note("retain");
    return self;
}
@end
