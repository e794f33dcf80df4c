#include "classes.h"
#include "events.h"
#include <objc/NSInvocation.h>

static bool has_signature;

// One copy of each step for instances and one for the class.
#define DEFINE_STEPS(kind, resolver)                                                        \
    +(BOOL)resolver : (SEL)UNUSED selector {                                                \
        note(#resolver);                                                                    \
        return YES;                                                                         \
    }                                                                                       \
    kind(id) forwardingTargetForSelector : (SEL)UNUSED selector {                           \
        note("target");                                                                     \
        return has_signature ? self : nil;                                                  \
    }                                                                                       \
    kind(NSMethodSignature *) methodSignatureForSelector : (SEL)UNUSED selector {           \
        note("signature");                                                                  \
        return has_signature ? [NSMethodSignature signatureWithObjCTypes:INT_GETTER] : nil; \
    }                                                                                       \
    kind(void) forwardInvocation : (NSInvocation *)invocation {                             \
        note("invocation");                                                                 \
        [super forwardInvocation:invocation];                                               \
    }                                                                                       \
    kind(void) doesNotRecognizeSelector : (SEL)selector {                                   \
        note(sel_getName(selector));                                                        \
        @throw self;                                                                        \
    }

@interface Chain : NSObject
@end
@implementation Chain
DEFINE_STEPS(-, resolveInstanceMethod)
DEFINE_STEPS(+, resolveClassMethod)
@end

static void miss(id receiver, SEL selector) {
    @autoreleasepool {
        @try {
            send_int(receiver, selector);
            FAIL("the send returned");
        } @catch (id thrown) {
            CHECK_EQ(thrown, receiver);
        }
    }
}

int main(void) {
    miss([Chain new], @selector(first));
    CHECK_EVENTS("resolveInstanceMethod target signature first");
    miss([Chain class], @selector(first));
    CHECK_EVENTS("resolveClassMethod target signature first");

    // A target of self means the same as nil.
    has_signature = true;
    miss([Chain new], @selector(second));
    CHECK_EVENTS("resolveInstanceMethod target signature invocation second");
    miss([Chain class], @selector(second));
    CHECK_EVENTS("resolveClassMethod target signature invocation second");
}
