// Waking every waiter at every release costs a context switch for each of them each time.
// not-under: valgrind (it switches threads by itself)
// not-emulated: the emulator has locks of its own
#include "threading.h"
#include <objc/objc-sync.h>
#include <sys/resource.h>

enum { THREADS = 32, TURNS = 100 };

static id lock = (id)16;
static long turns;

static void *take_turns(void *unused) {
    for (int turn = 0; turn < TURNS; turn++) {
        CHECK_EQ(objc_sync_enter(lock), OBJC_SYNC_SUCCESS);
        turns++;
        usleep(1);
        CHECK_EQ(objc_sync_exit(lock), OBJC_SYNC_SUCCESS);
    }
    return unused;
}

int main(void) {
    pthread_t threads[THREADS];
    for (int i = 0; i < THREADS; i++) threads[i] = start_function(take_turns, NULL);
    for (int i = 0; i < THREADS; i++) join_thread(threads[i]);
    CHECK_EQ(turns, THREADS * TURNS);

    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    CHECK_BELOW(usage.ru_nvcsw, THREADS / 2 * turns);
}
