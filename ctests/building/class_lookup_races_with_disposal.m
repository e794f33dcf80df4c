#include "classes.h"
#include "threading.h"

static int finished;

int main(void) {
    Class steady = make_class(root_class(), "Steady");
    run_threads(3, ^(int index) {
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
    });
}
