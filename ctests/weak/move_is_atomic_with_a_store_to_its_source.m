// ARC requires it. A move that wrote nil over the store would leave the source registered, and the
// object's dealloc would then write to memory that is no longer a weak variable.
#include "threading.h"
#include <objc/objc-arc.h>

enum { COUNT = 200000 };

static id object, sources[COUNT], targets[COUNT];
static int position;

// The mover stays on one variable until the store to it is over.
static void store_or_move(int index) {
    if (index == 0) {
        for (int i = 0; i < COUNT; i++) {
            objc_storeWeak(&sources[i], object);
            increment(&position);
        }
    }
    for (int i; (i = load(&position)) < COUNT;)
        if (!targets[i]) objc_moveWeak(&targets[i], &sources[i]);
}

int main(void) {
    object = [NSObject new];
    run_workers(2, store_or_move);
    for (int i = 0; i < COUNT; i++) {
        CHECK(!sources[i] != !targets[i]);
        objc_destroyWeak(&sources[i]);
        objc_destroyWeak(&targets[i]);
    }
    [object release];
}
