#include "person.h"

int main(void) {
    Class root = [NSObject class], root_meta = object_getClass(root);
    Class person = object_getClass([Person new]), person_meta = object_getClass(person);
    Class teacher = [Teacher class], teacher_meta = objc_getMetaClass("Teacher");

    CHECK_EQ(person, [Person class]);
    CHECK(!class_isMetaClass(person) && class_isMetaClass(person_meta));
    CHECK_STR(class_getName(person_meta), "Person");
    CHECK_EQ(object_getClass(teacher), teacher_meta);
    CHECK_EQ(object_getClass(person_meta), root_meta);
    CHECK_EQ(object_getClass(teacher_meta), root_meta);
    CHECK_EQ(object_getClass(root_meta), root_meta);

    CHECK_EQ(class_getSuperclass(teacher), person);
    CHECK_EQ(class_getSuperclass(person), root);
    CHECK_EQ(class_getSuperclass(root), Nil);
    CHECK_EQ(class_getSuperclass(teacher_meta), person_meta);
    CHECK_EQ(class_getSuperclass(person_meta), root_meta);
    CHECK_EQ(class_getSuperclass(root_meta), root);

#ifndef ABI_GCC
    CHECK(object_isClass(person) && object_isClass(person_meta) && !object_isClass([Person new]));
#endif
    CHECK_STR(object_getClassName([Teacher new]), "Teacher");
}
