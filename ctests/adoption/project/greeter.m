// Needs every flag that the package supplies. Only the linker's care keeps the category.
#include <objc/runtime.h>
#include <stdio.h>

__attribute__((objc_root_class))
@interface Greeter {
    Class isa;
}
@end
@implementation Greeter
@end

@implementation Greeter (Greeting)
+ (const char *)greeting { return "hello"; }
@end

int main(void) {
    @try {
        @throw class_createInstance(objc_getClass("Greeter"), 0);
    } @catch (Greeter *caught) {
        ^{ puts([object_getClass(caught) greeting]); }();
    }
}
