#include "counted.h"
#include "events.h"
#include <objc/objc-abi.h>

@interface Holder : NSObject {
  @public
    id slot;
}
@end
@implementation Holder
- (id)mutableCopyWithZone:(void *)UNUSED zone {
    note("mutable");
    return [Counted new];
}
@end

int main(void) {
    enum { RETAIN, COPY, MUTABLE_COPY };
    Holder *holder = [Holder new];
    ptrdiff_t offset = (char *)&holder->slot - (char *)holder;
    Counted *value = [Counted new];

    for (int atomic = 0; atomic < 2; atomic++) {
        objc_setProperty(holder, NULL, offset, value, atomic, RETAIN);
        @autoreleasepool {
            CHECK_EQ(objc_getProperty(holder, NULL, offset, atomic), value);
            CHECK_EQ([value retainCount], 2 + atomic);
        }
        objc_setProperty(holder, NULL, offset, value, atomic, COPY);
        CHECK([holder->slot isCopy] && [value retainCount] == 1);
        objc_setProperty(holder, NULL, offset, holder, atomic, MUTABLE_COPY);
        CHECK_EVENTS("mutable");
        CHECK_EQ(live_objects(), 2);
    }
}
