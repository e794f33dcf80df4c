#include "forking.h"
#include <objc/objc-sync.h>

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

    CHECK_EQ(status_of(child), 0);
}
