// arc
#include "counted.h"

static id (^escaped)(void);

int main(void) {
    @autoreleasepool {
        id strong = [Counted new], brief = [Counted new];
        __block id shared = [Counted new];
        __weak id weak = brief;
        __block __weak id shared_weak = brief;
        escaped = ^id {
            [strong checkAlive];
            [shared checkAlive];
            shared = [Counted new];
            return weak ?: shared_weak;
        };
        CHECK_EQ(escaped(), brief);
    }
    CHECK_EQ(live_objects(), 2);
    CHECK_EQ(escaped(), nil);
    escaped = nil;
    CHECK_EQ(live_objects(), 0);
}
