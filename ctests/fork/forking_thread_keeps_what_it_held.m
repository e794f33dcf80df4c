#include "check.h"
#include <objc/objc-sync.h>
#include <sys/wait.h>

static pid_t child;

@interface Forking : NSObject
@end
@implementation Forking
+ (void)initialize { child = fork(); }
+ (int)answer { return 42; }
@end

int main(void) {
    id lock = [NSObject new];
    objc_sync_enter(lock);
    CHECK_EQ([Forking answer], 42);
    CHECK_EQ(objc_sync_exit(lock), OBJC_SYNC_SUCCESS);
    if (child == 0) _exit(0);

    int status;
    CHECK_EQ(waitpid(child, &status, 0), child);
    CHECK_EQ(status, 0);
}
