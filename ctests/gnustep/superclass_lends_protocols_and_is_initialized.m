#include "check.h"

@protocol Marked
@end

static bool is_initialized;

@interface Parent : NSObject <Marked>
@end
@implementation Parent
+ (void)initialize { is_initialized = true; }
@end

@interface Child : NSObject
@end
@implementation Child
@end

int main(void) {
    Class child = [Child class];
    CHECK(!class_conformsToProtocol(child, @protocol(Marked)) && !is_initialized);
    class_setSuperclass(child, objc_getClass("Parent"));
    CHECK(is_initialized);
    CHECK(class_conformsToProtocol(child, @protocol(Marked)));
}
