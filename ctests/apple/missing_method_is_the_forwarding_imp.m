#include "person.h"
#include "registers.h"
#include <objc/objc-internal.h>

int main(void) {
    Person *person = [Person new];
    // The second round finds the miss in the cache.
    for (int round = 0; round < 2; round++) {
        CHECK_EQ(class_getMethodImplementation([Person class], @selector(run)), _objc_msgForward);
        CHECK_EQ(object_getMethodImplementation(person, @selector(run)), _objc_msgForward);
        CHECK_EQ(STRET(class_getMethodImplementation)([Person class], @selector(run)),
                 STRET(_objc_msgForward));
        CHECK_EQ(STRET(object_getMethodImplementation)(person, @selector(run)), STRET(_objc_msgForward));
    }
    IMP eat = method_getImplementation(class_getInstanceMethod([Person class], @selector(eat)));
    CHECK_EQ(object_getMethodImplementation(person, @selector(eat)), eat);
    CHECK_EQ(STRET(object_getMethodImplementation)(person, @selector(eat)), eat);
    CHECK_EQ(object_getMethodImplementation(nil, @selector(eat)), NULL);
}
