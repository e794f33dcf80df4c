#include "runtime.h"

@implementation Root
#include "../peer_root_methods.inc"

// This marker lets the runtime count without sending messages, and skip its tables for most objects.
- (void)_usesRuntimeRR {}

+ (id)alloc { return class_createInstance(self, 0); }
- (id)retain { return _objc_rootRetain(self); }
- (void)release { _objc_rootRelease(self); }
- (id)autorelease { return _objc_rootAutorelease(self); }
- (bool)allowsWeakReference { return true; }
- (bool)retainWeakReference { return _objc_rootTryRetain(self); }
- (void)dealloc { object_dispose(self); }
@end
