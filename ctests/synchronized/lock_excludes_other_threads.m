// arc: both
#include "threading.h"

enum { THREADS = 4, ROUNDS = 30000 };

static id lock;
static volatile long total;

static void add_under_the_lock(int index UNUSED) {
    for (int round = 0; round < ROUNDS; round++) {
        @synchronized(lock) {
            long seen = total;
            if (round % 1000 == 0) sched_yield();
            @synchronized(lock) {
                total = seen + 1;
            }
        }
    }
}

int main(void) {
    lock = [NSObject new];
    run_workers(THREADS, add_under_the_lock);
    CHECK_EQ(total, THREADS * ROUNDS);
}
