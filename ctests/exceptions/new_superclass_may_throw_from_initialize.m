// abi: gcc gnustep
#include "errors.h"

// GCC's headers leave this out.
Class class_setSuperclass(Class, Class);

@interface Throwing : NSObject
@end
@implementation Throwing
+ (void)initialize { throw_object([Error new]); }
@end

int main(void) {
    Class moved = [DiskError class];
    @try {
        class_setSuperclass(moved, objc_getClass("Throwing"));
    } @catch (id thrown) {
        note(object_getClassName(thrown));
    }
    CHECK_EVENTS("Error");
}
