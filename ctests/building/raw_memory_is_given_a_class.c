// GNUstep Base makes every object this way, and gives a dead one a class that is not one.
// abi: gcc
#include "classes.h"

int main(void) {
    Class cls = make_class(root_class(), "Raw");
    SEL answer = sel_registerName("answer");
    class_addMethod(cls, answer, ONE, INT_GETTER);

    id object = calloc(1, class_getInstanceSize(cls));
    CHECK_EQ(object_setClass(object, cls), Nil);
    CHECK_EQ(send_int(object, answer), 1);

    CHECK_EQ(object_setClass(object, (Class)0xdeadface), cls);
    object_setClass(object, cls);
    CHECK_EQ(send_int(object, answer), 1);
    free(object);
}
