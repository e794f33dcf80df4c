// aborts: is stale
#include "check.h"
#include <objc/objc-arc.h>

int main(void) {
    objc_autoreleasePoolPush();
    [[NSObject new] autorelease];
    void *outer = objc_autoreleasePoolPush();
    [[NSObject new] autorelease];
    void *inner = objc_autoreleasePoolPush();
    [[NSObject new] autorelease];
    objc_autoreleasePoolPop(outer);
    objc_autoreleasePoolPop(inner);
}
