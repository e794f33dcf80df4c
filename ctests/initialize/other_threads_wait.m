#include "threading.h"

static int started, finished;

@interface Slow : NSObject
+ (int)isFinished;
@end

@interface SlowChild : Slow
@end
@implementation SlowChild
@end

@implementation Slow
+ (void)initialize {
    if (self != [Slow class]) return;
    // None of these may leave a cache entry by which another thread gets in early.
    [self isFinished];
    [SlowChild isFinished];
    class_getMethodImplementation(object_getClass(self), @selector(isFinished));
    increment(&started);
    usleep(50000);
    increment(&finished);
}
+ (int)isFinished { return load(&finished); }
@end

static void send_first_message(int index) {
    if (index > 0) wait_for(&started);
    if (index == 1) CHECK_EQ([SlowChild isFinished], 1);
    if (index == 2) CHECK([Slow alloc] && load(&finished));
    CHECK_EQ([Slow isFinished], 1);
}

int main(void) {
    run_workers(4, send_first_message);
}
