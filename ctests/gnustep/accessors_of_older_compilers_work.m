#include "counted.h"
#include "registers.h"
#include <objc/objc-abi.h>

@interface Holder : NSObject {
  @public
    id value;
    Large large;
}
@end
@implementation Holder
@end

int main(void) {
    Holder *holder = [Holder new];
    Ivar ivar = class_getInstanceVariable([Holder class], "value");
    id value = [Counted new];
    CHECK_EQ(object_setInstanceVariable(holder, "value", value), ivar);
    void *read;
    CHECK(object_getInstanceVariable(holder, "value", &read) == ivar && read == value);
    @autoreleasepool {
        CHECK_EQ(objc_getProperty(holder, @selector(value), ivar_getOffset(ivar), YES), value);
        CHECK_EQ([value retainCount], 2);
    }

    Large given = large_from(3), taken;
    objc_setPropertyStruct(&holder->large, &given, sizeof given, YES, NO);
    objc_getPropertyStruct(&taken, &holder->large, sizeof taken, YES, NO);
    CHECK(is_large_from(taken, 3));

    // No ABI has class variables, so this searches the metaclass and finds none.
    CHECK(!class_getClassVariable([Holder class], "value"));
}
