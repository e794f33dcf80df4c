// abi: apple
// Sliding a class's ivars asks which image they are in. Another thread may be inside
// dl_iterate_phdr then, and a child forked at that moment inherits the loader's lock for ever.
#include "forking.h"
#include "threading.h"
#include <link.h>

@interface Base : NSObject
@end

@interface Sliding : Base
@property int value;
@end
@implementation Sliding
@end

static int is_iterating, may_finish;

static int linger(UNUSED struct dl_phdr_info *image, UNUSED size_t size, UNUSED void *context) {
    increment(&is_iterating);
    wait_for(&may_finish);
    return 1;
}

static void *iterate(UNUSED void *argument) {
    dl_iterate_phdr(linger, NULL);
    return NULL;
}

static void send_first_message(void) {
    alarm(20);
    CHECK(ivar_getOffset(class_getInstanceVariable([Sliding class], "_value")) >= 108);
}

int main(void) {
    pthread_t thread = start_function(iterate, NULL);
    wait_for(&is_iterating);

    pid_t child = fork();
    send_first_message();
    if (child == 0) _exit(0);

    increment(&may_finish);
    join_thread(thread);
    CHECK_EQ(status_of(child), 0);
}
