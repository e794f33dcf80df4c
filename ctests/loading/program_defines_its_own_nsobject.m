// abi: apple
#define WITHOUT_NSOBJECT
#include "check.h"

__attribute__((objc_root_class))
@interface NSObject {
    Class isa;
  @public
    long extra;
}
@end
@implementation NSObject
+ (id)alloc { return class_createInstance(self, 0); }
- (id)init {
    extra = 42;
    return self;
}
@end

@interface Child : NSObject
@end
@implementation Child
- (long)answer { return extra; }
@end

int main(void) {
    CHECK_EQ([[[Child alloc] init] answer], 42);
    CHECK_EQ(class_getInstanceSize(class_getSuperclass(objc_getClass("Child"))), 16);

    // The runtime's own classes had the other NSObject in mind.
    Class *classes = objc_copyClassList(NULL);
    for (Class *cls = classes; *cls; cls++) CHECK(*class_getName(*cls));
    free(classes);
    CHECK_STR(protocol_getName(objc_allocateProtocol("Built")), "Built");
}
