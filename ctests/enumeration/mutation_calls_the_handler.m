#include "mutating_collection.h"

static id mutated;

static UNUSED void remember(id collection) { mutated = collection; }
static void refuse(id collection) { @throw collection; }

int main(void) {
    MutatingCollection *collection = [MutatingCollection new];
#ifndef ABI_GCC
    // GCC's runtime aborts if the handler returns.
    objc_setEnumerationMutationHandler(remember);
    [collection mutateWhileEnumerating];
    CHECK_EQ(mutated, collection);
#endif

    objc_setEnumerationMutationHandler(refuse);
    @try {
        [collection mutateWhileEnumerating];
        FAIL("nothing was thrown");
    } @catch (id thrown) {
        CHECK_EQ(thrown, collection);
    }
}
