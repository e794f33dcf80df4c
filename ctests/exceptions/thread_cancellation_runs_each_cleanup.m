#include "errors.h"
#include "threading.h"
#include <objc/objc-sync.h>

static void note_cleanup(const char **event) { note(*event); }

static void unwind_from(void (*leave)(id), id lock) {
    @try {
        __attribute__((cleanup(note_cleanup))) UNUSED const char *event = "cleanup";
        @synchronized(lock) {
            leave(lock);
        }
    } @catch (id object) {
        note("wrong");
    } @finally {
        note("finally");
    }
}

static void wait_to_be_cancelled(id lock UNUSED) { pause(); }
static void exit_with(id lock) { pthread_exit(lock); }

static void *cancelled_thread(void *lock) {
    unwind_from(wait_to_be_cancelled, (id)lock);
    return NULL;
}

static void *exiting_thread(void *lock) {
    unwind_from(exit_with, (id)lock);
    return NULL;
}

int main(void) {
    id lock = [NSObject new];
    pthread_t cancelled = start_function(cancelled_thread, lock);
    pthread_cancel(cancelled);
    CHECK_EQ(join_thread(cancelled), PTHREAD_CANCELED);
    CHECK_EVENTS("cleanup finally");

    CHECK_EQ(join_thread(start_function(exiting_thread, lock)), lock);
    CHECK_EVENTS("cleanup finally");

    @try {
        @synchronized(lock) {
            throw_object(lock);
        }
    } @catch (id caught) {
        note("caught");
    }
    CHECK_EVENTS("caught");
}
