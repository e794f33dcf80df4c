#include "classes.h"

int main(void) {
    Class root = make_class(Nil, "BuiltRoot"), meta = object_getClass((id)root);
    CHECK(!class_getSuperclass(root) && class_getSuperclass(meta) == root &&
          object_getClass((id)meta) == meta);
    CHECK_EQ(class_getInstanceSize(root), sizeof(Class));

    SEL answer = sel_registerName("answer");
    class_addMethod(root, answer, ONE, INT_GETTER);
    CHECK_EQ(send_int(class_createInstance(root, 0), answer), 1);
    CHECK_EQ(send_int((id)root, answer), 1);
}
