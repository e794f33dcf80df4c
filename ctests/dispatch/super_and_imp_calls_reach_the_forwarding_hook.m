// abi: gcc gnustep
#include "classes.h"
#include "registers.h"
#ifdef ABI_GNUSTEP
#include <objc/hooks.h>
#endif

@interface Parent : NSObject
@end
@implementation Parent
@end

@interface Parent (Unimplemented)
- (double)scale:(double)value by:(int)factor;
@end

@interface Child : Parent
@end
@implementation Child
- (double)scale:(double)value by:(int)factor { return [super scale:value by:factor + 1]; }
@end

static id expected_receiver;

static double forwarded(id self, SEL cmd, double value, int factor) {
    CHECK_EQ(self, expected_receiver);
    CHECK_STR(sel_getName(cmd), "scale:by:");
    return value * factor;
}

static IMP hook(id receiver UNUSED, SEL selector UNUSED) {
    clobber_scratch_registers();
    return CAST(IMP, forwarded);
}

int main(void) {
    __objc_msg_forward2 = hook;
    Child *child = [Child new];
    Parent *parent = [Parent new];
    for (int round = 0; round < 2; round++) {
        expected_receiver = child;
        CHECK([child scale:1.5 by:2] == 4.5);

        expected_receiver = parent;
        IMP scale = class_getMethodImplementation([Parent class], @selector(scale:by:));
        CHECK(CAST(double (*)(id, SEL, double, int), scale)(parent, @selector(scale:by:), 1.5, 2) == 3);
    }
}
