#include "classes.h"

typedef double Vector __attribute__((vector_size(32), aligned(32)));

@interface Particle : NSObject {
  @public
    char tag;
    Vector position;
}
@end
@implementation Particle
@end

@interface Electron : Particle
@end
@implementation Electron
@end

static void check_instances(Class cls, const char *ivar) {
    ptrdiff_t offset = ivar_getOffset(class_getInstanceVariable(cls, ivar));
    for (size_t i = 0; i < 50; i++) {
        id object = [cls new];
        CHECK_EQ(((uintptr_t)object + offset) % 32, 0);
        CHECK_EQ(((uintptr_t)class_createInstance(cls, i) + offset) % 32, 0);
        CHECK_EQ(((uintptr_t)object_copy(object, 0) + offset) % 32, 0);
    }
}

int main(void) {
    check_instances([Particle class], "position");
    check_instances([Electron class], "position");

    Class built = objc_allocateClassPair([NSObject class], "Built", 0);
    CHECK(class_addIvar(built, "vector", 32, 5, "[4d]"));
    objc_registerClassPair(built);
    check_instances(built, "vector");
}
