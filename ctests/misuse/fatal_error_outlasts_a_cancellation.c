// aborts: unrecognized selector
#include "classes.h"
#include "threading.h"

static void *send_with_a_request_pending(UNUSED void *argument) {
    pthread_cancel(pthread_self());
    send_int(send_object((id)root_class(), "new"), sel_registerName("missing"));
    return NULL;
}

int main(void) { join_thread(start_function(send_with_a_request_pending, NULL)); }
