#include "events.h"

@interface Base : NSObject
@end
@implementation Base
+ (void)initialize {
    note(class_getName(self));
    // The initializing thread may use the class already.
    [[self new] release];
}
+ (void)ping { note("ping"); }
@end

@interface Inheriting : Base
@end
@implementation Inheriting
@end

@interface Overriding : Inheriting
@end
@implementation Overriding
+ (void)initialize { note("own"); }
@end

@interface Sibling : Base
@end
@implementation Sibling
@end

int main(void) {
    CHECK(class_getClassMethod(objc_getClass("Overriding"), @selector(ping)));
    CHECK_EVENTS("");
    [Overriding ping];
    CHECK_EVENTS("Base Inheriting own ping");
    [Overriding ping];
    [Base ping];
    CHECK_EVENTS("ping ping");

    [class_createInstance(objc_getClass("Sibling"), 0) self];
    CHECK_EVENTS("Sibling");
}
