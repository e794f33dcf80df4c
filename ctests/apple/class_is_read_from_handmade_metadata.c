#include "handmade_class.h"

int main(void) {
    Class cls = read_handmade_class("Handmade", 0);
    CHECK_EQ(objc_getClass("Handmade"), cls);
    CHECK_EQ(class_getInstanceSize(cls), 16);
    CHECK_EQ(send_object(send_object((id)cls, "new"), "class"), cls);
}
