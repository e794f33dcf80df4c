// The root class for runtimes that bring none. Each implements it in its root.m, in the way that is
// fastest there.
#pragma once

#ifdef __OBJC__
__attribute__((objc_root_class))
@interface Root {
    Class isa;
#if !HAS_ARC
    long extra_references;
#endif
}
+ (id)alloc;
+ (id)new;
+ (Class)class;
- (id)init;
- (BOOL)isKindOfClass:(Class)wanted;
- (void)release;
- (void)dealloc;
@end
#endif
