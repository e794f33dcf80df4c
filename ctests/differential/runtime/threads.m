#include "root.h"
#include <objc/objc-sync.h>
#include <objc/thr.h>
#include <pthread.h>

enum { WORKERS = 3, ROUNDS = 1000 };
static objc_mutex_t mutex;
static objc_condition_t go, done;
static objc_thread_t main_thread;
static int started, finished, sound, total, callbacks;

@interface Worker : Root
@end
@implementation Worker
- (void)work:(id)lock {
    int fresh = !objc_thread_get_data() && objc_thread_id() != main_thread;
    objc_thread_set_data(&fresh);
    objc_mutex_lock(mutex);
    while (!started) objc_condition_wait(go, mutex);
    objc_mutex_unlock(mutex);
    for (int round = 0; round < ROUNDS; round++) @synchronized(lock) {
        int seen = total;
        if (round % 250 == 0) objc_thread_yield();
        total = seen + 1;
    }
    objc_mutex_lock(mutex);
    sound += fresh && objc_thread_get_data() == &fresh;
    finished++;
    objc_condition_signal(done);
    objc_mutex_unlock(mutex);
}
@end

static void became_threaded(void) { callbacks++; }

static void *stranger(void *argument) {
    objc_thread_add();
    NUMBER(objc_mutex_trylock(mutex));
    NUMBER(objc_mutex_unlock(mutex));
    NUMBER(objc_condition_wait(go, mutex));
    objc_thread_remove();
    return NULL;
}

static void *leaver(void *argument) {
    objc_thread_add();
    @try {
        objc_thread_exit();
        puts("still here");
    } @finally {
        puts("finally, on the way out");
    }
    return NULL;
}

static void run_thread(void *(*body)(void *)) {
    pthread_t thread;
    pthread_create(&thread, NULL, body, NULL);
    pthread_join(thread, NULL);
}

int main(void) {
    id lock = [Root new];
    mutex = objc_mutex_allocate();
    go = objc_condition_allocate();
    done = objc_condition_allocate();
    main_thread = objc_thread_id();
    NUMBER(objc_thread_set_data(lock));
    NUMBER(objc_thread_get_priority());
    NUMBER(objc_thread_set_priority(OBJC_THREAD_INTERACTIVE_PRIORITY));

    TRUTH(objc_set_thread_callback(became_threaded));
    for (int i = 0; i < WORKERS; i++) objc_thread_detach(@selector(work:), [Worker new], lock);
    NUMBER(objc_mutex_lock(mutex));
    started = 1;
    NUMBER(objc_condition_broadcast(go));
    while (finished < WORKERS) objc_condition_wait(done, mutex);
    NUMBER(total);
    NUMBER(sound);
    NUMBER(callbacks);
    TRUTH(objc_thread_get_data() == lock);
    TRUTH(objc_set_thread_callback(NULL) == became_threaded);

    NUMBER(objc_mutex_lock(mutex));
    NUMBER(objc_mutex_trylock(mutex));
    NUMBER(mutex->depth);
    TRUTH(mutex->owner == main_thread);
    NUMBER(objc_condition_wait(go, mutex));
    run_thread(stranger);
    run_thread(leaver);
    for (int i = 0; i < 4; i++) NUMBER(objc_mutex_unlock(mutex));
    NUMBER(objc_mutex_deallocate(mutex));
    NUMBER(objc_condition_deallocate(go));
    NUMBER(objc_mutex_lock(NULL));
    NUMBER(objc_mutex_trylock(NULL));
    NUMBER(objc_mutex_unlock(NULL));
    NUMBER(objc_mutex_deallocate(NULL));
    NUMBER(objc_condition_signal(NULL));
    NUMBER(objc_condition_broadcast(NULL));

    NUMBER(objc_sync_enter(nil));
    NUMBER(objc_sync_exit(nil));
    for (int i = 0; i < 2; i++) NUMBER(objc_sync_enter(lock));
    for (int i = 0; i < 2; i++) NUMBER(objc_sync_exit(lock));
    NUMBER(objc_sync_exit([Root new]));
}
