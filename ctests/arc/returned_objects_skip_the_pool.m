// arc
// flags: -fplt
#include "counted.h"

@interface Factory : NSObject
@property(nonatomic) Counted *kept;
@end
@implementation Factory
- (Counted *)fresh { return [Counted new]; }
- (Counted *)passedOn {
    // Unoptimized, returning the send itself compiles to a plain call that claims nothing.
    Counted *object = [self fresh];
    return object;
}
- (Counted *)held { return _kept; }
@end

// Returns how many objects the pool had to release.
static long left_to_the_pool(Factory *factory) {
    @autoreleasepool {
        [[factory fresh] checkAlive];
        [[factory passedOn] checkAlive];
        [factory fresh];

        factory.kept = [Counted new];
        [[factory held] checkAlive];
        factory.kept = nil;
        return live_objects();
    }
}

int main(void) {
    Factory *factory = [Factory new];
    // A lazily bound call may miss the hand-off until the dynamic linker has resolved it.
    left_to_the_pool(factory);
    CHECK_EQ(left_to_the_pool(factory), 0);
    CHECK_EQ(deallocations(), 8);
}
