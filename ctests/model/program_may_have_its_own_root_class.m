#include "check.h"

__attribute__((objc_root_class))
@interface Root {
    Class isa;
}
@end

static int initializations;

@implementation Root
+ (void)initialize { initializations++; }
+ (id)alloc { return class_createInstance(self, 0); }
- (int)answer { return 42; }
@end

int main(void) {
    Root *object = [Root alloc];
    CHECK_EQ([object answer], 42);
    CHECK_EQ(initializations, 1);

    Class root = objc_getClass("Root"), meta = object_getClass(root);
    CHECK(!class_getSuperclass(root) && class_getSuperclass(meta) == root && object_getClass(meta) == meta);
    CHECK_EQ([(id)root answer], 42);
    object_dispose(object);
}
