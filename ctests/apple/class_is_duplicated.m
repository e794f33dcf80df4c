#include "classes.h"
#include "person.h"

int main(void) {
    Class copy = objc_duplicateClass([Person class], "Clone", 0);
    CHECK(objc_getClass("Clone") == copy && class_getSuperclass(copy) == [NSObject class]);
    CHECK_EQ(object_getClass(copy), object_getClass([Person class]));
    CHECK_EQ(class_getInstanceSize(copy), class_getInstanceSize([Person class]));
    CHECK(class_getProperty(copy, "name") && class_getInstanceVariable(copy, "age"));
    [(Person *)class_createInstance(copy, 0) eat];
    CHECK_EQ(meals, 1);

    class_replaceMethod(copy, @selector(eat), ONE, INT_GETTER);
    CHECK_EQ(send_int(class_createInstance(copy, 0), @selector(eat)), 1);
    [[Person new] eat];
    CHECK_EQ(meals, 2);
}
