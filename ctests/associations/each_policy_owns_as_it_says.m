#include "counted.h"

static char key;

static void check_policy(objc_AssociationPolicy policy, bool retains, bool copies, bool atomic) {
    id owner = [NSObject new];
    Counted *value = [Counted new];
    objc_setAssociatedObject(owner, &key, value, policy);
    CHECK_EQ([value retainCount], 1 + retains);
    @autoreleasepool {
        Counted *stored = objc_getAssociatedObject(owner, &key);
        CHECK_EQ(stored.isCopy, copies);
        CHECK_EQ(stored == value, !copies);
        CHECK_EQ([stored retainCount], 1 + retains + atomic);
    }
    [owner release];
    CHECK(live_objects() == 1 && [value retainCount] == 1);
    [value release];
}

int main(void) {
    check_policy(OBJC_ASSOCIATION_ASSIGN, false, false, false);
    check_policy(OBJC_ASSOCIATION_RETAIN_NONATOMIC, true, false, false);
    check_policy(OBJC_ASSOCIATION_COPY_NONATOMIC, false, true, false);
    check_policy(OBJC_ASSOCIATION_RETAIN, true, false, true);
    check_policy(OBJC_ASSOCIATION_COPY, false, true, true);
}
