#include "registers.h"
#include "threading.h"

@interface Holder : NSObject
@property(atomic) Large large;
@end
@implementation Holder
@end

int main(void) {
    Holder *holder = [Holder new];
    holder.large = large_from(0);
    run_threads(4, ^(int index) {
        for (int round = 0; round < 100000; round++) {
            if (index % 2) holder.large = large_from(round);
            Large seen = holder.large;
            CHECK(is_large_from(seen, seen.values[0]));
        }
    });
    CHECK_EQ(holder.large.values[0], 99999);
}
