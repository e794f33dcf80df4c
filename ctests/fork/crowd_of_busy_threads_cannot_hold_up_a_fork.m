// A fork needs every lock, and none of them may be so unfair as to keep it waiting for ever.
// not-under: asan (its allocator's locks do not survive fork)
// not-under: valgrind (it runs one thread at a time, for far too long)
#include "atomic_holder.h"
#include "forking.h"
#include "threading.h"
#ifndef ABI_GCC
#include <objc/objc-arc.h>
#endif

enum { THREADS = 64, FORKS = 10 };

static id shared;
static int started, finished;

// Those that have no `lock` never sleep.
static void *keep_busy(void *lock) {
    Holder *own = [Holder new];
    increment(&started);
    while (!load(&finished)) {
        @synchronized((id)lock) {
            own.value = shared;
        }
        own.value = nil;
#ifndef ABI_GCC
        for (int i = 0; i < 100; i++) {
            id weak;
            objc_initWeak(&weak, own);
            objc_destroyWeak(&weak);
            objc_getAssociatedObject(own, &own);
        }
#endif
    }
    return NULL;
}

int main(void) {
    shared = [NSObject new];
    pthread_t threads[THREADS];
    for (int i = 0; i < THREADS; i++) threads[i] = start_function(keep_busy, i % 2 ? shared : nil);
    while (load(&started) < THREADS) sched_yield();

    for (int i = 0; i < FORKS; i++) {
        pid_t child = fork();
        if (child == 0) _exit(![[Holder new] isKindOfClass:[Holder class]]);
        CHECK_EQ(status_of(child), 0);
    }
    increment(&finished);
    for (int i = 0; i < THREADS; i++) join_thread(threads[i]);
}
