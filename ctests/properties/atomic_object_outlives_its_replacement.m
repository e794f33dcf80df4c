// arc
#include "counted.h"
#include "threading.h"

@interface Holder : NSObject
@property(atomic, strong) Counted *value;
@end
@implementation Holder
@end

int main(void) {
    Holder *holder = [Holder new];
    run_threads(4, ^(int index) {
        for (int round = 0; round < 50000; round++) {
            @autoreleasepool {
                if (index % 2) holder.value = [Counted new];
                [holder.value checkAlive];
            }
        }
    });
    holder.value = nil;
    CHECK_EQ(live_objects(), 0);
}
