#include "classes.h"
#include "imp_cache.h"

enum { METHODS = 100 };

int main(void) {
    Class cls = make_class(root_class(), "Cached");
    for (int i = 0; i < METHODS; i++) class_addMethod(cls, numbered_selector(i), ONE, INT_GETTER);
    id object = class_createInstance(cls, 0);
    for (int i = 0; i < METHODS; i++) {
        CHECK_EQ(cached_imp(cls, numbered_selector(i)), NULL);
        send_int(object, numbered_selector(i));
    }

    // Changing one method leaves the others' entries alone.
    class_replaceMethod(cls, numbered_selector(0), TWO, INT_GETTER);
    CHECK(cached_imp(cls, numbered_selector(0)) != ONE);
    for (int i = 1; i < METHODS; i++) CHECK_EQ(cached_imp(cls, numbered_selector(i)), ONE);
}
