#include "events.h"
#include "plugins.h"

@interface Outer : NSObject
@end
@implementation Outer
+ (void)load {
    note("opening");
    open_plugin("./plugin_inner.so");
    CHECK(objc_getClass("Inner"));
    note("opened");
}
@end

int main(void) { CHECK_EVENTS("opening opened inner"); }
