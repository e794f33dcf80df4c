// The part of NSObject that the shared tests use, for the ABIs whose runtime has no such class.
#pragma once

#include <objc/runtime.h>

typedef long NSInteger;
typedef unsigned long NSUInteger;

struct _NSZone;

@protocol NSObject
- (instancetype)self;
- (Class)class;
- (Class)superclass;
- (BOOL)isEqual:(id)other;
- (NSUInteger)hash;
- (BOOL)isKindOfClass:(Class)cls;
- (BOOL)isMemberOfClass:(Class)cls;
- (BOOL)respondsToSelector:(SEL)selector;
- (BOOL)conformsToProtocol:(Protocol *)protocol;
- (instancetype)retain;
- (oneway void)release;
- (instancetype)autorelease;
- (NSUInteger)retainCount;
@end

__attribute__((objc_root_class))
@interface NSObject <NSObject> {
    Class isa;
#ifndef __GNUSTEP_RUNTIME__
    // GCC's runtime keeps no count.
    long extraReferences;
#endif
}
+ (void)initialize;
+ (instancetype)alloc;
+ (instancetype)allocWithZone:(struct _NSZone *)zone;
+ (instancetype)new;
+ (Class)class;
+ (Class)superclass;
+ (BOOL)isSubclassOfClass:(Class)cls;
+ (BOOL)conformsToProtocol:(Protocol *)protocol;
- (instancetype)init;
- (id)copy;
- (void)dealloc;
@end
