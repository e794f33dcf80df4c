// abi: apple gnustep
// arc: both
#include "person.h"

int main(void) {
    Class person = [Person class];
    CHECK_STR(method_getTypeEncoding(class_getInstanceMethod(person, @selector(eat))), "v16@0:8");

    objc_property_t name = class_getProperty(person, "name");
    CHECK_STR(property_getName(name), "name");
    CHECK_STR(property_getAttributes(name), "T@\"NSString\",C,N,V_name");
    CHECK_EQ(class_getProperty([Teacher class], "name"), name);

    Ivar age = class_getInstanceVariable(person, "age");
    CHECK_STR(ivar_getName(age), "age");
    CHECK_STR(ivar_getTypeEncoding(age), "i");
    CHECK_EQ(ivar_getOffset(age), 8);
    CHECK_EQ(class_getInstanceVariable([Teacher class], "age"), age);
    CHECK_EQ(ivar_getOffset(class_getInstanceVariable(person, "_name")), 16);
    CHECK_EQ(class_getInstanceSize(person), 24);
}
