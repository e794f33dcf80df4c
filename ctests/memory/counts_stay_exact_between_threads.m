#include "counted.h"
#include "threading.h"

int main(void) {
    Counted *object = [Counted new];
    run_threads(4, ^(int index) {
        // Deep enough that the count crosses in and out of the side table all the time.
        int depth = 3000 + 4000 * index;
        for (int round = 0; round < 30; round++) {
            for (int i = 0; i < depth; i++) [object retain];
            for (int i = 0; i < depth; i++) [object release];
        }
    });
    CHECK_EQ([object retainCount], 1);
    [object release];
    CHECK_EQ(deallocations(), 1);
}
