#include "counted.h"
#include "threading.h"
#include <objc/objc-arc.h>

static id weak;

int main(void) {
    run_threads(3, ^(int index UNUSED) {
        for (int round = 0; round < 50000; round++) {
            id mine = [Counted new];
            objc_storeWeak(&weak, round % 4 ? mine : nil);
            [mine release];
            id seen = objc_loadWeakRetained(&weak);
            [seen checkAlive];
            [seen release];
        }
    });
    CHECK_EQ(live_objects(), 0);
    CHECK_EQ(weak, nil);
}
