// abi: apple gnustep
#include "classes.h"
#include "counted.h"
#include <objc/objc-arc.h>

int main(void) {
    static char key;
    Counted *object = [[Counted new] retain];
    id weak;
    objc_initWeak(&weak, object);
    objc_setAssociatedObject(object, &key, [Counted new], OBJC_ASSOCIATION_RETAIN_NONATOMIC);
    [objc_getAssociatedObject(object, &key) release];

    Class subclass = make_class([Counted class], "Observed");
    class_addMethod(subclass, @selector(answer), ONE, INT_GETTER);
    CHECK_EQ(object_setClass(object, subclass), [Counted class]);
    CHECK_EQ(send_int(object, @selector(answer)), 1);
    CHECK_EQ([object retainCount], 2);

    [object release];
    [object release];
    CHECK_EQ(deallocations(), 2);
    CHECK_EQ(weak, nil);
}
