#include "runtime.h"

#include <Block.h>

// Exported, but in no installed header.
BOOL objc_create_block_classes_as_subclasses_of(Class root);

static id copy_block(id self, SEL selector) {
    (void)selector;
    return _Block_copy(self);
}

@implementation Root
#include "../peer_root_methods.inc"

// A `copy` property sends -copy to its block. libobjc2 leaves setting that up to a Foundation.
+ (void)load {
    objc_create_block_classes_as_subclasses_of(self);
    class_addMethod(objc_getClass("_NSBlock"), @selector(copy), (IMP)(void *)copy_block, "@16@0:8");
}

// These two markers let the runtime allocate and count without sending messages.
+ (void)_TrivialAllocInit {}
- (void)_ARCCompliantRetainRelease {}

+ (id)alloc { return class_createInstance(self, 0); }
- (id)retain { return objc_retain_fast_np(self); }
- (void)release { objc_release_fast_np(self); }
- (id)autorelease { return objc_autorelease(self); }
- (void)dealloc { object_dispose(self); }
@end
