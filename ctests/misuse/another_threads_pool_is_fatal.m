// abi: apple gnustep
// aborts: is stale
#include "threading.h"
#include <objc/objc-arc.h>

int main(void) {
    void *pool = objc_autoreleasePoolPush();
    on_another_thread(^{
        @autoreleasepool {
            [[NSObject new] autorelease];
            objc_autoreleasePoolPop(pool);
        }
    });
}
