// not-under: valgrind asan (they report the size themselves)
#include "classes.h"

int main(void) {
    const size_t sizes[] = {SIZE_MAX, SIZE_MAX - 64, SIZE_MAX / 2, (size_t)1 << 60};
    for (size_t i = 0; i < COUNT_OF(sizes); i++)
        CHECK_EQ(objc_allocateClassPair(root_class(), "Vast", sizes[i]), Nil);
    make_class(root_class(), "Vast");
}
