#include "counted.h"
#include "footprint.h"

static void nest(int depth) {
    if (depth == 0) return;
    long before = live_objects();
    @autoreleasepool {
        for (int i = 0; i < depth % 3; i++) [[Counted new] autorelease];
        nest(depth - 1);
    }
    CHECK_EQ(live_objects(), before);
}

int main(void) {
    nest(3000);

    Counted *repeated = [Counted new];
    long before = resident_bytes();
    for (int round = 0; round < 10; round++) {
        @autoreleasepool {
            for (int i = 0; i < 100000; i++) [[repeated retain] autorelease];
        }
        CHECK_EQ([repeated retainCount], 1);
    }
    CHECK_FLAT_SINCE(before);
}
