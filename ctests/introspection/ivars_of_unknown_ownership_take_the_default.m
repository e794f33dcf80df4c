// abi: apple gnustep
#include "counted.h"

@interface Holder : NSObject {
  @public
    id slot;
}
@end
@implementation Holder
@end

int main(void) {
    Holder *holder = [Holder new];
    Counted *value = [Counted new];
    Ivar slot = class_getInstanceVariable([Holder class], "slot");

    CHECK_EQ(object_setInstanceVariable(holder, "slot", value), slot);
    CHECK(holder->slot == value && [value retainCount] == 1);
    void *read;
    CHECK(object_getInstanceVariable(holder, "slot", &read) == slot && read == value);
    CHECK(!object_getInstanceVariable(holder, "absent", &read) && !read);
    object_setIvar(holder, slot, nil);
    CHECK_EQ([value retainCount], 1);

    CHECK_EQ(object_setInstanceVariableWithStrongDefault(holder, "slot", value), slot);
    CHECK_EQ([value retainCount], 2);
    object_setIvarWithStrongDefault(holder, slot, nil);
    CHECK_EQ([value retainCount], 1);
}
