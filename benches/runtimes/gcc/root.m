#include "runtime.h"

@implementation Root
#include "../peer_root_methods.inc"

+ (id)alloc { return class_createInstance(self, 0); }

// The runtime keeps no count, so the root keeps a thread-safe one, as a Foundation would.
- (void)release {
    if (__atomic_fetch_sub(&extra_references, 1, __ATOMIC_ACQ_REL) == 0) [self dealloc];
}

- (void)dealloc { object_dispose(self); }
@end
