// stderr: +[Stranded initialize] can never finish
#include "forking.h"
#include "threading.h"
#include <signal.h>

static int started, forked;

@interface Stranded : NSObject
@end
@implementation Stranded
+ (void)initialize {
    increment(&started);
    wait_for(&forked);
}
+ (int)answer { return 42; }
@end

static void *send_first_message(void *unused) {
    [Stranded answer];
    return unused;
}

int main(void) {
    pthread_t initializer = start_function(send_first_message, NULL);
    wait_for(&started);
    pid_t child = fork();
    if (child == 0) {
        alarm(20);
        _exit([Stranded answer]);
    }
    increment(&forked);
    join_thread(initializer);
    CHECK_EQ([Stranded answer], 42);

    int status = status_of(child);
    CHECK(WIFSIGNALED(status));
    CHECK_EQ(WTERMSIG(status), SIGABRT);
}
