#include "counted.h"
#include <objc/objc-arc.h>

int main(void) {
    static id many[1000];
    id first = [Counted new], second = [Counted new], copied, moved, source, retargeted, destroyed;
    for (size_t i = 0; i < COUNT_OF(many); i++) CHECK_EQ(objc_initWeak(&many[i], first), first);
    objc_copyWeak(&copied, &many[0]);
    objc_initWeak(&source, first);
    objc_moveWeak(&moved, &source);
    objc_destroyWeak(&source);
    objc_initWeak(&retargeted, first);
    CHECK_EQ(objc_storeWeak(&retargeted, second), second);
    objc_initWeak(&destroyed, first);
    objc_destroyWeak(&destroyed);
    // These are ordinary memory again, which the runtime must leave alone.
    source = destroyed = first;

    CHECK_EQ([first retainCount], 1);
    @autoreleasepool {
        CHECK(objc_loadWeak(&copied) == first && objc_loadWeakRetained(&moved) == first);
        CHECK_EQ([first retainCount], 3);
        [first release];
    }
    [first release];

    CHECK_EQ(live_objects(), 1);
    for (size_t i = 0; i < COUNT_OF(many); i++) CHECK_EQ(many[i], nil);
    CHECK(!objc_loadWeak(&copied) && !objc_loadWeakRetained(&moved));
    CHECK(source == first && destroyed == first);
    CHECK_EQ(objc_loadWeakRetained(&retargeted), second);
#ifdef ABI_APPLE
    CHECK_EQ(retargeted, second);
#endif
}
