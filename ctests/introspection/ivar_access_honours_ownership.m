// arc
#include "counted.h"

@interface Holder : NSObject {
  @public
    id strong;
    __weak id weak;
    __unsafe_unretained id unretained;
}
@end
@implementation Holder
@end

static Ivar ivar(const char *name) { return class_getInstanceVariable([Holder class], name); }

int main(void) {
    Holder *holder = [Holder new];
    @autoreleasepool {
        Counted *value = [Counted new];
        object_setIvar(holder, ivar("strong"), value);
        object_setIvar(holder, ivar("weak"), value);
        // The default applies only where the ownership is unknown.
        object_setIvarWithStrongDefault(holder, ivar("unretained"), value);
        CHECK(holder->strong == value && holder->weak == value && holder->unretained == value);
        CHECK_EQ(object_getIvar(holder, ivar("weak")), value);
    }
    CHECK_EQ(live_objects(), 1);
    object_setIvar(holder, ivar("strong"), nil);
    CHECK_EQ(live_objects(), 0);
    CHECK_EQ(object_getIvar(holder, ivar("weak")), nil);

#ifdef ABI_APPLE
    CHECK_STR(class_getIvarLayout([Holder class]), "\x01");
    CHECK_STR(class_getWeakIvarLayout([Holder class]), "\x11");
#endif
}
