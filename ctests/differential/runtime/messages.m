// Lookups, nil, resolvers and the forwarding hooks.
#include "root.h"

BOOL __objc_responds_to(id object, SEL selector);

typedef struct { long a, b, c, d; } Big;

@interface Base : Root
@end
@interface Base (Missing)
- (long)lazy;
+ (long)lazyClass;
- (long)missing:(long)value;
+ (long)missing:(long)value;
- (long)declined;
@end

static long forty_two(id self, SEL _cmd) { return 42; }

@implementation Base
+ (long)number { return 10; }
- (long)number { return 1; }
- (Big)big:(long)a scale:(double)scale { return (Big){a, a * scale, 3, 4}; }
+ (BOOL)resolveInstanceMethod:(SEL)selector {
    if (!sel_isEqual(selector, @selector(lazy))) return NO;
    puts("resolving -lazy");
    return class_addMethod(self, selector, AS(IMP, forty_two), "l@:");
}
+ (BOOL)resolveClassMethod:(SEL)selector {
    if (!sel_isEqual(selector, @selector(lazyClass))) return NO;
    puts("resolving +lazyClass");
    return class_addMethod(object_getClass(self), selector, AS(IMP, forty_two), "l@:");
}
@end

@interface Derived : Base
@end
@implementation Derived
+ (long)number { return [super number] + 10; }
- (long)number { return [super number] + 1; }
- (long)missingAbove { return [super missing:5]; }
@end

@interface Root (Everywhere)
- (const char *)kind;
@end
@implementation Root (Everywhere)
- (const char *)kind { return class_isMetaClass(isa) ? "class" : "instance"; }
@end

static long doubling(id self, SEL _cmd, long value) { return 2 * value; }

static IMP old_hook(SEL selector) {
    printf("old hook: %s\n", sel_getName(selector));
    return AS(IMP, forty_two);
}

static IMP new_hook(id receiver, SEL selector) {
    printf("new hook: %s to %s, types %s\n", sel_getName(selector), object_getClassName(receiver),
           or_null(sel_getTypeEncoding(selector)));
    return sel_isEqual(selector, @selector(declined)) ? NULL : AS(IMP, doubling);
}

int main(void) {
    Derived *object = [Derived new], *nobody = nil;
    SEL number = @selector(number);
    NUMBER([object number]);
    NUMBER([Derived number]);
    NUMBER([object big:4 scale:2.5].b);
    TEXT([object kind]);
    TEXT([Derived kind]);
    NUMBER([nobody number]);
    TRUTH(objc_msg_lookup(nil, number)(nil, number));
    TRUTH(objc_msg_lookup(object, number) == class_getMethodImplementation([Derived class], number));
    struct objc_super above = {object, [Base class]}, above_nil = {nil, [Base class]};
    TRUTH(objc_msg_lookup_super(&above, number) == class_getMethodImplementation([Base class], number));
    TRUTH(objc_msg_lookup_super(&above_nil, number)(nil, number));
    TRUTH(class_getMethodImplementation(Nil, number));
    TRUTH(class_getMethodImplementation([Base class], NULL));
    TRUTH(class_respondsToSelector(Nil, number));
    TRUTH(class_respondsToSelector([Base class], NULL));
    TRUTH(__objc_responds_to(object, number));
    TRUTH(__objc_responds_to(object, @selector(declined)));

    TRUTH(__objc_responds_to(object, @selector(lazy)));
    TRUTH(class_respondsToSelector([Derived class], @selector(lazy)));
    for (int round = 0; round < 2; round++) {
        NUMBER([object lazy]);
        NUMBER([Derived lazyClass]);
    }
    TRUTH(class_getInstanceMethod([Base class], @selector(lazy)));
    TRUTH(class_getClassMethod([Base class], @selector(lazyClass)));

    __objc_msg_forward = old_hook;
    NUMBER([object missing:1]);
    __objc_msg_forward2 = new_hook;
    NUMBER([object missing:2]);
    NUMBER([object missing:3]);
    NUMBER([Derived missing:4]);
    NUMBER([object missingAbove]);
    NUMBER([object declined]);
    TRUTH(class_getMethodImplementation([Base class], @selector(missing:)) == AS(IMP, doubling));
    TRUTH(class_respondsToSelector([Derived class], @selector(missing:)));
    TRUTH(class_getInstanceMethod([Derived class], @selector(missing:)));
}
