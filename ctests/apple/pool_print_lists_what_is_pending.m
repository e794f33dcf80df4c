// stderr: Teacher
#include "person.h"
#include <objc/objc-internal.h>

int main(void) {
    @autoreleasepool {
        Teacher *teacher = [[Teacher new] autorelease];
        _objc_autoreleasePoolPrint();
        CHECK_EQ([teacher retainCount], 1);
    }
}
