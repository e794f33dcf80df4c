#include "counted.h"
#include "threading.h"
#include <objc/objc-arc.h>

enum { ROUNDS = 100000 };

static id weak;

static void race(id (^create)(void), void (^check_alive)(id)) {
    __block int finished = 0;
    long before = deallocations();
    run_threads(3, ^(int index) {
        if (index == 0) {
            for (int round = 0; round < ROUNDS; round++) {
                id object = create();
                objc_storeWeak(&weak, object);
                objc_release(object);
            }
            increment(&finished);
        }
        while (!load(&finished)) {
            id object = objc_loadWeakRetained(&weak);
            if (object) check_alive(object);
            objc_release(object);
        }
    });
    CHECK_EQ(deallocations() - before, ROUNDS);
    CHECK_EQ(weak, nil);
}

static id new_heap_block(void) {
    Counted *captured = [Counted new];
    id block = (id)Block_copy(^{ [captured checkAlive]; });
    [captured release];
    return block;
}

int main(void) {
    race(^id { return [Counted new]; }, ^(id object) { [object checkAlive]; });
    race(^{ return new_heap_block(); }, ^(id block) { ((void (^)(void))block)(); });
}
