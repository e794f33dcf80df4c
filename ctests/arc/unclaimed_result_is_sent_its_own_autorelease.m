// abi: apple
#include "counted.h"
#include <objc/objc-arc.h>

static int autoreleases;

@interface Watched : Counted
@end
@implementation Watched
- (instancetype)autorelease {
    autoreleases++;
    return [super autorelease];
}
@end

static NOINLINE id fresh(void) { return objc_autoreleaseReturnValue([Watched new]); }

int main(void) {
    id other = [NSObject new];
    @autoreleasepool {
        id unclaimed = fresh();
        CHECK_EQ(objc_retainAutoreleasedReturnValue(other), other);
        CHECK_EQ(autoreleases, 1);
        CHECK_EQ([other retainCount], 2);
        [unclaimed checkAlive];
    }
    CHECK(autoreleases == 1 && live_objects() == 0);
}
