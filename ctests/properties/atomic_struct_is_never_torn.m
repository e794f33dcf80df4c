#include "registers.h"
#include "threading.h"

@interface Holder : NSObject {
    Large large;
}
@property Large large;
@end
@implementation Holder
@synthesize large;
@end

static Holder *holder;

static void write_and_read(int index) {
    for (int round = 0; round < 100000; round++) {
        if (index % 2) holder.large = large_from(round);
        Large seen = holder.large;
        CHECK(is_large_from(seen, seen.values[0]));
    }
}

int main(void) {
    holder = [Holder new];
    holder.large = large_from(0);
    run_workers(4, write_and_read);
    CHECK_EQ(holder.large.values[0], 99999);
}
