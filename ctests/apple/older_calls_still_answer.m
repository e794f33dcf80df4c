// flags: -Wno-deprecated-declarations
#include "person.h"
#include <objc/objc-internal.h>

int main(void) {
    Class person = [Person class];
    CHECK_EQ(class_lookupMethod(person, @selector(eat)),
             class_getMethodImplementation(person, @selector(eat)));
    CHECK(class_respondsToMethod(person, @selector(eat)) && !class_respondsToMethod(person, @selector(run)));
    // A metaclass's only variables are the root's.
    CHECK_STR(ivar_getName(class_getClassVariable(person, "isa")), "isa");
    CHECK_EQ(class_getClassVariable(person, "age"), NULL);

    id people[5] = {nil};
    CHECK_EQ(class_createInstances(person, 0, people, 4), 4);
    for (int i = 0; i < 4; i++) CHECK([people[i] class] == person && people[i] != people[i + 1]);
    CHECK_EQ(people[4], nil);
}
