#include "counted.h"

int main(void) {
    static char key;
    // Any object can own, and any pointer is a key.
    id owners[] = {[NSObject new], [Counted class]};
    for (size_t i = 0; i < COUNT_OF(owners); i++) {
        id value = [Counted new];
        objc_setAssociatedObject(owners[i], &key, value, OBJC_ASSOCIATION_RETAIN_NONATOMIC);
        objc_setAssociatedObject(owners[i], NULL, value, OBJC_ASSOCIATION_RETAIN_NONATOMIC);
        [value release];
        objc_setAssociatedObject(owners[i], &key, nil, OBJC_ASSOCIATION_ASSIGN);
        CHECK(!objc_getAssociatedObject(owners[i], &key) &&
              objc_getAssociatedObject(owners[i], NULL) == value);
        objc_setAssociatedObject(owners[i], NULL, nil, OBJC_ASSOCIATION_COPY);
        CHECK_EQ(live_objects(), 0);
    }

    objc_setAssociatedObject(nil, &key, nil, OBJC_ASSOCIATION_RETAIN);
    objc_removeAssociatedObjects(nil);
    CHECK_EQ(objc_getAssociatedObject(nil, &key), nil);
}
