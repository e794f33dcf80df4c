#include "classes.h"
#include <objc/objc-internal.h>

int main(void) {
    Class cls = make_class(root_class(), "Bulk");
    id object = class_createInstance(cls, 0);
    const SEL names[] = {numbered_selector(0), numbered_selector(1), numbered_selector(2)};
    const IMP ones[] = {ONE, ONE, ONE}, twos[] = {TWO, TWO, TWO};
    const char *types[] = {INT_GETTER, INT_GETTER, INT_GETTER};

    uint32_t failures = 9;
    CHECK(!class_addMethodsBulk(cls, names, ones, types, 1, &failures) && failures == 0);
    SEL *failed = class_addMethodsBulk(cls, names, twos, types, 2, &failures);
    CHECK(failures == 1 && failed[0] == names[0] && !failed[1]);
    free(failed);
    CHECK(send_int(object, names[0]) == 1 && send_int(object, names[1]) == 2);

    class_replaceMethodsBulk(cls, names, twos, types, 3);
    for (int i = 0; i < 3; i++)
        CHECK(send_int(object, names[i]) == 2 && times_listed(cls, sel_getName(names[i])) == 1);
}
