// GCC's runtime disposes only of a class that is not yet registered.
// abi: apple gnustep
#include "classes.h"
#include "threading.h"

static Class steady;
static int finished;

static void dispose_or_look_up(int index) {
    if (index == 0) {
        for (int round = 0; round < 20000; round++) {
            objc_disposeClassPair(make_class(steady, numbered("Transient", round % 3000)));
        }
        increment(&finished);
    }
    for (int round = 0; !load(&finished); round++) {
        CHECK(objc_getClass(numbered("Transient", round % 3000)) != steady);
        CHECK_EQ(objc_getClass("Steady"), steady);
    }
}

int main(void) {
    steady = make_class(root_class(), "Steady");
    run_workers(3, dispose_or_look_up);
}
