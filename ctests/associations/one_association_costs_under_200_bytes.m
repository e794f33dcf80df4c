// not-under: valgrind asan (it only measures resident memory)
#include "footprint.h"

static id owners[100000];

int main(void) {
    static char key;
    id value = [NSObject new];
    for (size_t i = 0; i < COUNT_OF(owners); i++) owners[i] = [NSObject new];

    long before = resident_bytes();
    for (size_t i = 0; i < COUNT_OF(owners); i++) {
        objc_setAssociatedObject(owners[i], &key, value, OBJC_ASSOCIATION_RETAIN_NONATOMIC);
    }
    CHECK_BELOW((resident_bytes() - before) / (long)COUNT_OF(owners), 200);

    for (size_t i = 0; i < COUNT_OF(owners); i++) [owners[i] release];
    CHECK_EQ([value retainCount], 1);
}
