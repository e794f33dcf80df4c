// arc
#include "counted.h"
#include "relay.h"

@interface Factory : NSObject
@end
@implementation Factory
- (Counted *)borrowed { return [Counted new]; }
- (Counted *)newOwned { return [Counted new]; }
@end

int main(void) {
    Factory *factory = [Factory new], *relay = relay_to(factory);
    for (int round = 0; round < 3; round++) {
        @autoreleasepool {
            [[relay borrowed] checkAlive];
            [[relay newOwned] checkAlive];
        }
        CHECK_EQ(live_objects(), 0);
    }
    CHECK([factory self] && deallocations() == 6);
}
