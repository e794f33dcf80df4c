/* A message as an object: what -forwardInvocation: receives. Argument 0 is self and 1 is _cmd. */

#ifndef OBJC_RT_NSINVOCATION_H
#define OBJC_RT_NSINVOCATION_H

#include <objc/NSObject.h>

#ifdef __OBJC__

/** The types of a method's arguments and result. */
OBJC_VISIBLE
@interface NSMethodSignature : NSObject

/** Takes a method's type encoding, such as "v@:i". */
+ (NSMethodSignature *)signatureWithObjCTypes:(const char *)types;

@property (readonly) NSUInteger numberOfArguments;
/** The text lives as long as the signature does. */
- (const char *)getArgumentTypeAtIndex:(NSUInteger)index __attribute__((objc_returns_inner_pointer));
/** The bytes that all the arguments take. */
@property (readonly) NSUInteger frameLength;

@property (readonly) const char *methodReturnType __attribute__((objc_returns_inner_pointer));
@property (readonly) NSUInteger methodReturnLength;
- (BOOL)isOneway;

@end

/** A target, a selector, arguments and a result. Values are copied to and from the buffers given. */
OBJC_VISIBLE
@interface NSInvocation : NSObject

+ (NSInvocation *)invocationWithMethodSignature:(NSMethodSignature *)signature;

@property (readonly, retain) NSMethodSignature *methodSignature;
@property (assign) id target;
@property SEL selector;

- (void)getArgument:(void *)buffer atIndex:(NSInteger)index;
- (void)setArgument:(void *)buffer atIndex:(NSInteger)index;
- (void)getReturnValue:(void *)buffer;
- (void)setReturnValue:(void *)buffer;

/** Makes the invocation own its target and arguments, so that it can be kept for later. */
- (void)retainArguments;
@property (readonly) BOOL argumentsRetained;

/** Sends the message and keeps its result. */
- (void)invoke;
- (void)invokeWithTarget:(id)target;

@end

#endif
#endif
