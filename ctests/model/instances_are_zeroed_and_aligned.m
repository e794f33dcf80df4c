#include "person.h"

int main(void) {
    // Each round reuses the block that the last one left dirty.
    for (int round = 0; round < 100; round++) {
        Person *person = [Person alloc];
        CHECK_EQ((uintptr_t)person % 16, 0);
        CHECK(person->age == 0 && person.name == nil);
        person->age = -1;
        [person release];
    }
    for (size_t extra = 1; extra < 300; extra++) {
        id person = class_createInstance([Person class], extra);
        unsigned char *bytes = object_getIndexedIvars(person);
        CHECK_EQ(bytes, (char *)person + class_getInstanceSize([Person class]));
        for (size_t i = 0; i < extra; i++) CHECK_EQ(bytes[i], 0);
        memset(bytes, 0xff, extra);
        CHECK_EQ(object_dispose(person), nil);
    }
}
