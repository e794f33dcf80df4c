// not-under: valgrind asan (they need memory of their own)
// not-emulated: qemu-user ignores limits on memory
#include "exhaustion.h"

int main(void) {
    Class cls = root_class();
    id object = class_createInstance(cls, 0);
    exhaust_memory();
    CHECK_EQ(class_createInstance(cls, 0), nil);
    CHECK_EQ(object_copy(object, 0), nil);
}
