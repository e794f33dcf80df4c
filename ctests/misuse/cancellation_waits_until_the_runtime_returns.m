// Each of these calls writes to a file while it holds the runtime's lock.
// stderr: cannot register class
#include "classes.h"
#include "threading.h"

static int returned;

static void *call_with_a_request_pending(UNUSED void *argument) {
    pthread_cancel(pthread_self());
    objc_registerClassPair(root_class());
#ifndef ABI_GCC
    imp_implementationWithBlock(^{});
#endif
    increment(&returned);
    pthread_testcancel();
    return NULL;
}

int main(void) {
    CHECK_EQ(join_thread(start_function(call_with_a_request_pending, NULL)), PTHREAD_CANCELED);
    CHECK_EQ(returned, 1);
    CHECK(make_class(root_class(), "Afterwards"));
}
