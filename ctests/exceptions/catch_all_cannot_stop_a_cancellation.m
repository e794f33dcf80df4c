// GCC takes `@catch (...)` to stop everything, and leaves out the cleanups beyond it.
// abi: apple gnustep
#include "errors.h"
#include "threading.h"

static void *exit_inside_a_catch_all(void *result) {
    @try {
        @try {
            pthread_exit(result);
        } @catch (...) {
        }
        note("carried on");
    } @finally {
        note("finally");
    }
    return NULL;
}

int main(void) {
    int result;
    CHECK_EQ(join_thread(start_function(exit_inside_a_catch_all, &result)), &result);
    CHECK_EVENTS("finally");
}
