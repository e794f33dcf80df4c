// arc: both
#include "threading.h"

enum { THREADS = 4, ROUNDS = 30000 };

static volatile long total;

int main(void) {
    id lock = [NSObject new];
    run_threads(THREADS, ^(int index UNUSED) {
        for (int round = 0; round < ROUNDS; round++) {
            @synchronized(lock) {
                long seen = total;
                if (round % 1000 == 0) sched_yield();
                @synchronized(lock) {
                    total = seen + 1;
                }
            }
        }
    });
    CHECK_EQ(total, THREADS * ROUNDS);
}
