#include "events.h"
#include "last_words.h"
#include <objc/objc-arc.h>

int main(void) {
    void *outer = objc_autoreleasePoolPush();
    [[LastWords newWithAction:^(id dying UNUSED) { note("a"); }] autorelease];
    void *inner = objc_autoreleasePoolPush();
    [[LastWords newWithAction:^(id dying UNUSED) { note("b"); }] autorelease];
    [[LastWords newWithAction:^(id dying UNUSED) { note("c"); }] autorelease];
    CHECK_EVENTS("");
    objc_autoreleasePoolPop(inner);
    CHECK_EVENTS("c b");

    // An exception leaves inner pools unpopped like this.
    objc_autoreleasePoolPush();
    [[LastWords newWithAction:^(id dying UNUSED) { note("d"); }] autorelease];
    objc_autoreleasePoolPop(outer);
    CHECK_EVENTS("d a");
}
