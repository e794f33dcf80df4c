/* The root class, and the protocol that any root class should adopt. */

#ifndef OBJC_RT_NSOBJECT_H
#define OBJC_RT_NSOBJECT_H

#include <objc/NSObjCRuntime.h>
#include <objc/objc.h>

#ifdef __OBJC__

@class NSInvocation, NSMethodSignature, NSString;

/** Zones are ignored. The type remains because it is part of these methods' encodings. */
struct _NSZone;

@protocol NSObject

/* Identity. Objects that are equal must have the same hash. */
- (instancetype)self;
- (BOOL)isEqual:(id)other;
@property (readonly) NSUInteger hash;
@property (readonly, copy) NSString *description;

/* Class and abilities. */
- (Class)class;
@property (readonly) Class superclass;
- (BOOL)isMemberOfClass:(Class)cls;
- (BOOL)isKindOfClass:(Class)cls;
- (BOOL)respondsToSelector:(SEL)selector;
- (BOOL)conformsToProtocol:(Protocol *)protocol;
- (BOOL)isProxy;

/* Sending a message that is chosen at run time. */
- (id)performSelector:(SEL)selector;
- (id)performSelector:(SEL)selector withObject:(id)argument;
- (id)performSelector:(SEL)selector withObject:(id)first withObject:(id)second;

/* Manual reference counting. */
- (instancetype)retain OBJC_ARC_UNAVAILABLE;
- (instancetype)autorelease OBJC_ARC_UNAVAILABLE;
- (oneway void)release OBJC_ARC_UNAVAILABLE;
- (NSUInteger)retainCount OBJC_ARC_UNAVAILABLE;
- (struct _NSZone *)zone OBJC_ARC_UNAVAILABLE;

@optional
@property (readonly, copy) NSString *debugDescription;

@end

OBJC_ROOT_CLASS OBJC_VISIBLE
@interface NSObject <NSObject> {
    /** Packed with the reference count: read it through `object_getClass`. */
    Class isa;
}

/** Called when the class's image is loaded: superclasses first, categories last. Not inherited. */
+ (void)load;
/** Sent before the class's first message. An inherited one runs again for each subclass. */
+ (void)initialize;

/* Making and destroying instances. A new one is zeroed and has a count of one. */
+ (instancetype)alloc;
+ (instancetype)allocWithZone:(struct _NSZone *)zone;
+ (instancetype)new;
- (instancetype)init NS_DESIGNATED_INITIALIZER;
- (void)dealloc;
- (void)finalize OBJC_DEPRECATED("there is no garbage collector to call it");

/* These send -copyWithZone: and -mutableCopyWithZone:, which a subclass supplies. */
- (id)copy;
- (id)mutableCopy;

/* A class's copy is the class itself. */
+ (id)copyWithZone:(struct _NSZone *)zone OBJC_ARC_UNAVAILABLE;
+ (id)mutableCopyWithZone:(struct _NSZone *)zone OBJC_ARC_UNAVAILABLE;

/* The class as an object. */
+ (Class)class;
+ (Class)superclass;
+ (NSUInteger)hash;
+ (NSString *)description;
+ (NSString *)debugDescription;
+ (BOOL)isSubclassOfClass:(Class)cls;
+ (BOOL)conformsToProtocol:(Protocol *)protocol;

/* Finding methods. */
+ (BOOL)instancesRespondToSelector:(SEL)selector;
+ (IMP)instanceMethodForSelector:(SEL)selector;
+ (NSMethodSignature *)instanceMethodSignatureForSelector:(SEL)selector;
- (IMP)methodForSelector:(SEL)selector;

/* The chances that a message without a method gets, in order. The last is fatal unless overridden. */
+ (BOOL)resolveInstanceMethod:(SEL)selector;
+ (BOOL)resolveClassMethod:(SEL)selector;
- (id)forwardingTargetForSelector:(SEL)selector;
- (NSMethodSignature *)methodSignatureForSelector:(SEL)selector;
- (void)forwardInvocation:(NSInvocation *)invocation;
- (void)doesNotRecognizeSelector:(SEL)selector;

/* A class that counts its own references overrides these to take part in weak references. */
- (BOOL)allowsWeakReference OBJC_UNAVAILABLE("only the runtime sends this");
- (BOOL)retainWeakReference OBJC_UNAVAILABLE("only the runtime sends this");

@end

#endif
#endif
