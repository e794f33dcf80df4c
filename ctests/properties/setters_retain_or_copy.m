// abi: apple gnustep
// arc: both
#include "counted.h"

@interface Holder : NSObject
@property(atomic, retain) Counted *atomicRetained;
@property(nonatomic, retain) Counted *retained;
@property(atomic, copy) Counted *atomicCopied;
@property(nonatomic, copy) Counted *copied;
@end
@implementation Holder
@end

int main(void) {
    Holder *holder = [Holder new];
    @autoreleasepool {
        Counted *value = [Counted new];
        for (int round = 0; round < 2; round++) {
            holder.atomicRetained = holder.retained = holder.atomicCopied = holder.copied = value;
        }
        CHECK(holder.atomicRetained == value && holder.retained == value);
        CHECK(holder.atomicCopied.isCopy && holder.copied.isCopy);
#if !__has_feature(objc_arc)
        [value release];
#endif
    }
    CHECK_EQ(live_objects(), 3);
    holder.atomicRetained = nil;
    CHECK_EQ(live_objects(), 3);
    holder.retained = holder.atomicCopied = holder.copied = nil;
    CHECK_EQ(live_objects(), 0);
}
