// abi: apple gnustep
#include "counted.h"

int main(void) {
    static char key;
    _Alignas(16) char bytes[64] = {0};
    id object = objc_constructInstance([NSObject class], bytes);
    CHECK(object == (id)bytes && [object class] == [NSObject class]);

    Counted *value = [Counted new];
    objc_setAssociatedObject(object, &key, value, OBJC_ASSOCIATION_RETAIN_NONATOMIC);
    [value release];
    CHECK_EQ(objc_destructInstance(object), bytes);
    CHECK_EQ(live_objects(), 0);
}
