#include "events.h"
#include <objc/objc-arc.h>

@interface Custom : NSObject
@end
@implementation Custom
- (instancetype)retain {
    note("retain");
    return [super retain];
}
- (oneway void)release {
    note("release");
    [super release];
}
- (instancetype)autorelease {
    note("autorelease");
    return [super autorelease];
}
@end

@interface Plain : NSObject
@end
@implementation Plain
@end

@interface PlainChild : Plain
@end
@implementation PlainChild
@end

static id swizzled_retain(id self, SEL cmd UNUSED) {
    note("swizzled");
    return self;
}

int main(void) {
    id custom = [Custom new];
    @autoreleasepool {
        objc_release(objc_retain(custom));
        objc_retainAutorelease(custom);
    }
#ifdef ABI_GNUSTEP
    // A framework's -autorelease may be objc_autorelease(self), so that never sends it.
    CHECK_EVENTS("retain release retain release");
#else
    CHECK_EVENTS("retain release retain autorelease release");
#endif

    id child = objc_retain([PlainChild new]);
    class_addMethod([Plain class], @selector(retain), CAST(IMP, swizzled_retain), "@16@0:8");
    objc_retain(child);
    CHECK_EVENTS("swizzled");

#ifdef ABI_APPLE
    // On gnustep the root class has promised, by its marker method, that this is never needed.
    id root = objc_retain([NSObject new]);
    CHECK_EVENTS("");
    method_setImplementation(class_getInstanceMethod([NSObject class], @selector(retain)),
                             CAST(IMP, swizzled_retain));
    objc_retain(root);
    CHECK_EVENTS("swizzled");
#endif
}
