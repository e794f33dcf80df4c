#include "classes.h"

enum { METHODS = 5000 };

int main(void) {
    const IMP imps[] = {ONE, TWO, THREE};
    Class base = make_class(root_class(), "Base");
    for (int i = 0; i < METHODS; i++) class_addMethod(base, numbered_selector(i), imps[i % 3], INT_GETTER);

    id object = class_createInstance(make_class(base, "Derived"), 0);
    for (int round = 0; round < 2; round++) {
        for (int i = 0; i < METHODS; i++) CHECK_EQ(send_int(object, numbered_selector(i)), 1 + i % 3);
    }
}
