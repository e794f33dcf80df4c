// arc
#include "counted.h"
#include "footprint.h"

static __weak id first, second;

static void live_and_die(void) {
    @autoreleasepool {
        __attribute__((objc_precise_lifetime)) id object = [Counted new];
        first = object;
        second = object;
        CHECK(first == object && second == object);
    }
    for (int read = 0; read < 2; read++) CHECK(!first && !second);
}

int main(void) {
    live_and_die();
    long before = resident_bytes();
    for (int round = 0; round < 300000; round++) live_and_die();
    CHECK_FLAT_SINCE(before);
    CHECK_EQ(live_objects(), 0);
}
