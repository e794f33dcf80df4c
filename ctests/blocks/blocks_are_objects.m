#include "counted.h"
#include <objc/objc-arc.h>

int main(void) {
    static char key;
    Counted *captured = [Counted new], *associated = [Counted new];
    id stack = ^{ [captured checkAlive]; }, weak;
    CHECK_EQ([stack retain], stack);
    [stack release];

    id heap = [stack copy];
    CHECK(heap != stack && [heap isKindOfClass:[NSObject class]]);
    objc_initWeak(&weak, heap);
    objc_setAssociatedObject(heap, &key, associated, OBJC_ASSOCIATION_RETAIN_NONATOMIC);
    [captured release];
    [associated release];

    @autoreleasepool {
        // Far more references than a block's flags word can count.
        for (int i = 0; i < 100000; i++) [[heap retain] autorelease];
        CHECK_EQ([[heap copy] autorelease], heap);
        CHECK_EQ(objc_loadWeak(&weak), heap);
    }
    CHECK_EQ(live_objects(), 2);
    [heap release];
    CHECK_EQ(live_objects(), 0);
    CHECK_EQ(weak, nil);

    id global = ^{};
    objc_storeWeak(&weak, global);
    [global release];
    CHECK_EQ(objc_loadWeakRetained(&weak), global);
}
