// not-under: valgrind asan (they report the size themselves)
#include "classes.h"

int main(void) {
    const size_t sizes[] = {SIZE_MAX, SIZE_MAX - 8, SIZE_MAX - 31, SIZE_MAX / 2, (size_t)1 << 60};
    id object = class_createInstance(root_class(), 0);
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        CHECK_EQ(class_createInstance(root_class(), sizes[i]), nil);
        CHECK_EQ(object_copy(object, sizes[i]), nil);
    }
}
