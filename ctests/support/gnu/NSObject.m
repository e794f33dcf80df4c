// A root class that does for the tests what a Foundation does for a program.
#include <objc/NSObject.h>

#ifdef __GNUSTEP_RUNTIME__
#include <Block.h>
#include <objc/objc-abi.h>
#include <objc/objc-arc.h>
#endif

@protocol Copying
- (id)copyWithZone:(void *)zone;
@end

@implementation NSObject

+ (void)initialize {}
+ (instancetype)alloc { return [self allocWithZone:NULL]; }
+ (instancetype)allocWithZone:(struct _NSZone *)zone {
    (void)zone;
    return class_createInstance(self, 0);
}
+ (instancetype)new { return [[self alloc] init]; }
- (instancetype)init { return self; }
- (id)copy { return [(id<Copying>)self copyWithZone:NULL]; }
- (void)dealloc { object_dispose(self); }

+ (Class)class { return self; }
+ (Class)superclass { return class_getSuperclass(self); }
- (instancetype)self { return self; }
- (Class)class { return object_getClass(self); }
- (Class)superclass { return class_getSuperclass([self class]); }
- (BOOL)isEqual:(id)other { return self == other; }
- (NSUInteger)hash { return (NSUInteger)self; }

static BOOL descends_from(Class cls, Class ancestor) {
    while (cls && cls != ancestor) cls = class_getSuperclass(cls);
    return cls != Nil;
}

+ (BOOL)isSubclassOfClass:(Class)cls { return descends_from(self, cls); }
- (BOOL)isKindOfClass:(Class)cls { return descends_from(object_getClass(self), cls); }
- (BOOL)isMemberOfClass:(Class)cls { return object_getClass(self) == cls; }
- (BOOL)respondsToSelector:(SEL)selector { return class_respondsToSelector(object_getClass(self), selector); }

+ (BOOL)conformsToProtocol:(Protocol *)protocol {
    Class cls = self;
    while (cls && !class_conformsToProtocol(cls, protocol)) cls = class_getSuperclass(cls);
    return cls != Nil;
}
- (BOOL)conformsToProtocol:(Protocol *)protocol { return [[self class] conformsToProtocol:protocol]; }

// Classes are immortal.
+ (id)retain { return (id)self; }
+ (oneway void)release {}
+ (id)autorelease { return (id)self; }

#ifdef __GNUSTEP_RUNTIME__

// These two markers let the runtime allocate and count without sending messages.
+ (void)_TrivialAllocInit {}
- (void)_ARCCompliantRetainRelease {}

- (instancetype)retain { return objc_retain_fast_np(self); }
- (oneway void)release { objc_release_fast_np(self); }
- (instancetype)autorelease { return objc_autorelease(self); }
- (NSUInteger)retainCount { return object_getRetainCount_np(self); }

static id copy_block(id block, SEL cmd __attribute__((unused))) { return _Block_copy(block); }
static void release_block(id block, SEL cmd __attribute__((unused))) { _Block_release(block); }

+ (void)load {
    objc_create_block_classes_as_subclasses_of(self);
    Class blocks = objc_lookUpClass("_NSBlock");
    class_addMethod(blocks, @selector(copy), (IMP)(void *)copy_block, "@16@0:8");
    class_addMethod(blocks, @selector(retain), (IMP)(void *)copy_block, "@16@0:8");
    class_addMethod(blocks, @selector(release), (IMP)(void *)release_block, "Vv16@0:8");
}

#else

- (instancetype)retain {
    __atomic_add_fetch(&extraReferences, 1, __ATOMIC_RELAXED);
    return self;
}
- (oneway void)release {
    if (__atomic_fetch_sub(&extraReferences, 1, __ATOMIC_ACQ_REL) == 0) [self dealloc];
}
// There are no pools, so the object leaks.
- (instancetype)autorelease { return self; }
- (NSUInteger)retainCount { return extraReferences + 1; }

#endif

@end
