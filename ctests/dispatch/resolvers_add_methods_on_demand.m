#include "classes.h"
#include "events.h"

@interface Lazy : NSObject
@end

@implementation Lazy

+ (BOOL)resolveInstanceMethod:(SEL)selector {
    note(sel_getName(selector));
    if (same_selector(selector, @selector(promised))) return YES;
    class_addMethod(self, selector, ONE, INT_GETTER);
    return !same_selector(selector, @selector(denied));
}

+ (BOOL)resolveClassMethod:(SEL)selector {
    note("class");
    return class_addMethod(object_getClass(self), selector, TWO, INT_GETTER);
}

@end

int main(void) {
    id object = [Lazy new];
    CHECK(send_int(object, @selector(sent)) == 1 && send_int(object, @selector(sent)) == 1);
    CHECK_EVENTS("sent");
    CHECK(send_int([Lazy class], @selector(sent)) == 2 && send_int([Lazy class], @selector(sent)) == 2);
    CHECK_EVENTS("class");

#ifdef ABI_APPLE
    CHECK(class_getInstanceMethod([Lazy class], @selector(found)) &&
          [object respondsToSelector:@selector(asked)]);
    CHECK_EVENTS("found asked");
#else
    CHECK(![object respondsToSelector:@selector(asked)]);
    CHECK_EVENTS("");
#endif

    // What counts is whether the method is there afterwards, not what the resolver says.
    CHECK(![object respondsToSelector:@selector(promised)]);
    CHECK_EQ(send_int(object, @selector(denied)), 1);
}
