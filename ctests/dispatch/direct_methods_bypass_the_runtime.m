// abi: apple
// arc: both
#include "classes.h"
#include "events.h"

@interface Direct : NSObject
@property(nonatomic, direct) int stored;
- (int)twice:(int)value __attribute__((objc_direct));
+ (int)answer __attribute__((objc_direct));
@end

@implementation Direct
+ (void)initialize { note("initialize"); }
- (int)twice:(int)value { return 2 * value; }
+ (int)answer {
    note("answer");
    return 42;
}
@end

int main(void) {
    CHECK_EQ([Direct answer], 42);
    CHECK_EVENTS("initialize answer");

    Direct *object = [Direct new], *nobody = nil;
    object.stored = 4;
    CHECK_EQ([object twice:object.stored], 8);
    CHECK_EQ([nobody twice:4], 0);
    CHECK(!times_listed([Direct class], "twice:") && !times_listed([Direct class], "stored"));
}
