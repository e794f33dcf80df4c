// arc: both
#include "classes.h"
#include "person.h"

int main(void) {
    Class person = [Person class], meta = object_getClass(person);

    CHECK(times_listed(person, "eat") == 1 && times_listed(person, "run") == 0);
    CHECK(times_listed(person, "name") == 1 && times_listed(person, "setName:") == 1);
    CHECK_EQ(times_listed(person, ".cxx_destruct"), __has_feature(objc_arc));
    CHECK(times_listed(meta, "run") == 1 && times_listed(meta, "eat") == 0);
    CHECK_EQ(times_listed([Teacher class], "eat"), 0);

    Method eat = class_getInstanceMethod(person, @selector(eat));
    Method run = class_getInstanceMethod(meta, @selector(run));
    CHECK(eat && run);
    CHECK_EQ(class_getInstanceMethod([Teacher class], @selector(eat)), eat);
    CHECK_EQ(class_getInstanceMethod(meta, @selector(eat)), NULL);
    CHECK_EQ(class_getInstanceMethod(person, @selector(run)), NULL);

    CHECK_EQ(class_getClassMethod(person, @selector(run)), run);
    CHECK_EQ(class_getClassMethod(meta, @selector(run)), run);
    CHECK_EQ(class_getClassMethod(person, @selector(eat)), NULL);
    CHECK_EQ(class_getClassMethod(meta, @selector(eat)), NULL);

    CHECK_EQ(class_getMethodImplementation(person, @selector(eat)), method_getImplementation(eat));
    CHECK(class_respondsToSelector(person, @selector(eat)) &&
          !class_respondsToSelector(person, @selector(run)));
    [Teacher run];
    CHECK_EQ(runs, 1);
}
