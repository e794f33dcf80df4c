// aborts: culprit
// flags: -rdynamic
#include "errors.h"

NOINLINE void culprit(void) {
    throw_object([Error new]);
    FAIL("the throw returned");
}

int main(void) { culprit(); }
