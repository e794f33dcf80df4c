// abi: gcc
// flags: -fexceptions
#include "threading.h"
#include <objc/thr.h>

static objc_mutex_t mutex;
static int depth_left = -1;

static void unlock(UNUSED void *argument) { depth_left = objc_mutex_unlock(mutex); }

static void *wait_for_ever(void *condition) {
    objc_mutex_lock(mutex);
    pthread_cleanup_push(unlock, NULL);
    for (;;) objc_condition_wait(condition, mutex);
    pthread_cleanup_pop(0);
    return NULL;
}

int main(void) {
    mutex = objc_mutex_allocate();
    pthread_t thread = start_function(wait_for_ever, objc_condition_allocate());
    pthread_cancel(thread);
    CHECK_EQ(join_thread(thread), PTHREAD_CANCELED);
    CHECK_EQ(depth_left, 0);
    CHECK_EQ(objc_mutex_trylock(mutex), 1);
}
