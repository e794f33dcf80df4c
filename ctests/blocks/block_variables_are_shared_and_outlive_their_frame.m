// arc: both
#include "footprint.h"
#include <Block.h>

typedef int (^Counter)(void);

static NOINLINE void make_counters(void **up, void **down) {
    __block int count = 0;
    *up = _Block_copy((__bridge void *)^{ return ++count; });
    *down = _Block_copy((__bridge void *)^{ return --count; });
    // The variable has moved by now, and the frame must follow it.
    count = 10;
}

int main(void) {
    long before = resident_bytes();
    for (int round = 0; round < 200000; round++) {
        void *up, *down;
        make_counters(&up, &down);
        CHECK_EQ(((__bridge Counter)up)(), 11);
        _Block_release(up);
        CHECK_EQ(((__bridge Counter)down)(), 10);
        _Block_release(down);
    }
    CHECK_FLAT_SINCE(before);
}
