#include "counted.h"

static char keys[100];

static void fill(id owner) {
    id values[COUNT_OF(keys)];
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        values[i] = [Counted new];
        objc_setAssociatedObject(owner, &keys[i], values[i], OBJC_ASSOCIATION_RETAIN_NONATOMIC);
        [values[i] release];
    }
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        CHECK_EQ(objc_getAssociatedObject(owner, &keys[i]), values[i]);
    CHECK_EQ(live_objects(), COUNT_OF(keys));
}

int main(void) {
    id owner = [NSObject new];
    fill(owner);
    fill(owner);
    objc_removeAssociatedObjects(owner);
    CHECK(live_objects() == 0 && !objc_getAssociatedObject(owner, &keys[7]));
    fill(owner);
    [owner release];
    CHECK_EQ(deallocations(), 3 * COUNT_OF(keys));
}
