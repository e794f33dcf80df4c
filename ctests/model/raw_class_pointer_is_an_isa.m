#include "person.h"

int main(void) {
    Class cls = [Person class];
    [(id)&cls eat];
    CHECK_EQ(meals, 1);
    CHECK_EQ(object_getClass((id)&cls), cls);
}
