// abi: apple gnustep
#include "errors.h"
#include "threading.h"
#include <objc/objc-sync.h>

static void note_cleanup(const char **event) { note(*event); }

static void unwind_from(void (^leave)(void), id lock) {
    @try {
        __attribute__((cleanup(note_cleanup))) UNUSED const char *event = "cleanup";
        @synchronized(lock) {
            leave();
        }
    } @catch (id object) {
        note("wrong");
    } @finally {
        note("finally");
    }
}

int main(void) {
    id lock = [NSObject new];
    pthread_t cancelled = start_thread(^{ unwind_from(^{ pause(); }, lock); });
    pthread_cancel(cancelled);
    CHECK_EQ(join_thread(cancelled), PTHREAD_CANCELED);
    CHECK_EVENTS("cleanup finally");

    CHECK_EQ(join_thread(start_thread(^{ unwind_from(^{ pthread_exit(lock); }, lock); })), lock);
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
