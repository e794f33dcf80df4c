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

int main(void) {
    @try {
        [Throwing answer];
        FAIL("nothing was thrown");
    } @catch (NSObject *exception) {
        [exception release];
    }
    on_another_thread(^{ CHECK_EQ([Throwing answer], 42); });
    CHECK_EQ(attempts, 1);
}
