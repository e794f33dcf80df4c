// abi: apple gnustep
#include "counted.h"

@interface Early : NSObject
@end
@implementation Early
+ (void)load {
    [[Counted new] autorelease];
    CHECK_EQ(live_objects(), 1);
}
@end

int main(void) { CHECK_EQ(deallocations(), 1); }
