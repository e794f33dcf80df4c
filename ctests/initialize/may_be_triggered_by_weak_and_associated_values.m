// abi: apple gnustep
#include "classes.h"
#include <objc/objc-arc.h>

static char key;
static id owner, weak;
static int initializations;

@interface Fresh : NSObject
@end
@implementation Fresh
+ (void)initialize {
    initializations++;
    // These need the locks of the operations that may have led here.
    objc_storeWeak(&weak, owner);
    objc_setAssociatedObject(owner, &key, owner, OBJC_ASSOCIATION_ASSIGN);
}
- (instancetype)retain { return [super retain]; }
@end

static id untouched_instance(const char *name) {
    return class_createInstance(make_class([Fresh class], name), 0);
}

int main(void) {
    owner = [NSObject new];
    @autoreleasepool {
        id referent = untouched_instance("Weak");
        objc_storeWeak(&weak, referent);
        CHECK_EQ(objc_loadWeak(&weak), referent);

        id value = untouched_instance("Associated");
        objc_setAssociatedObject(owner, &key, value, OBJC_ASSOCIATION_RETAIN);
        CHECK_EQ(objc_getAssociatedObject(owner, &key), value);
    }
    CHECK_EQ(initializations, 3);
}
