// under: tsan
#include "turns.h"

static id lock;
static long total;

static void add(int index UNUSED) {
    for (int round = 0; round < 10000; round++) {
        @synchronized(lock) {
            total++;
        }
    }
}

int main(void) {
    lock = [NSObject new];
    take_turns(add);
    run_workers(4, add);
    CHECK_EQ(total, 60000);
}
