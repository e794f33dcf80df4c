#include "events.h"
#include <objc/objc-arc.h>
#include <objc/objc-internal.h>

__attribute__((objc_root_class))
@interface Root {
    Class isa;
}
@end

@implementation Root
+ (id)alloc { return _objc_rootAlloc(self); }
+ (id)allocWithZone:(void *)zone { return _objc_rootAllocWithZone(self, zone); }
- (id)init { return _objc_rootInit(self); }
- (id)retain { return _objc_rootRetain(self); }
- (void)release { _objc_rootRelease(self); }
- (id)autorelease { return _objc_rootAutorelease(self); }
- (void)dealloc {
    CHECK(_objc_rootIsDeallocating(self) && !_objc_rootTryRetain(self));
    note("dealloc");
    _objc_rootDealloc(self);
}
@end

int main(void) {
    Root *object = [[Root alloc] init];
    CHECK(object_getClass(object) == objc_getClass("Root") && !_objc_rootIsDeallocating(object));
    CHECK(objc_retain(object) == object && _objc_rootTryRetain(object));
    CHECK_EQ(_objc_rootRetainCount(object), 3);
    @autoreleasepool {
        [object autorelease];
        [object release];
        CHECK_EQ(_objc_rootRetainCount(object), 2);
    }
    CHECK_EVENTS("");
    [object release];
    CHECK_EVENTS("dealloc");
}
