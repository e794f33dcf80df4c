#include "threading.h"

static int attempts;

@interface Throwing : NSObject
@end
@implementation Throwing
+ (void)initialize {
    attempts++;
    @throw [NSObject new];
}
+ (int)answer { return 42; }
@end

static void ask(int index UNUSED) { CHECK_EQ([Throwing answer], 42); }

int main(void) {
    @try {
        [Throwing answer];
        FAIL("nothing was thrown");
    } @catch (NSObject *exception) {
        [exception release];
    }
    run_workers(1, ask);
    CHECK_EQ(attempts, 1);
}
