// abi: apple
#include "counted.h"
#include "errors.h"
#include "footprint.h"

static void throw_and_drain(void) {
    id object = [Counted new];
    @try {
        throw_object(object);
    } @finally {
        [object release];
    }
}

static void catch_one(void) {
    @try {
        throw_and_drain();
    } @catch (Counted *caught) {
        [caught checkAlive];
    }
    CHECK_EQ(live_objects(), 0);
}

int main(void) {
    catch_one();
    long before = resident_bytes();
    for (int round = 0; round < 40000; round++) catch_one();
    CHECK_FLAT_SINCE(before);
}
