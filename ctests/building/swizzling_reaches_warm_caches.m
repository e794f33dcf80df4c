#include "classes.h"

@interface Base : NSObject
@end
@implementation Base
- (int)left { return 10; }
- (int)right { return 20; }
@end

int main(void) {
    id object = [make_class(make_class([Base class], "Middle"), "Leaf") new];
    CHECK([object left] == 10 && [object right] == 20);

    Method left = class_getInstanceMethod([Base class], @selector(left));
    method_exchangeImplementations(left, class_getInstanceMethod([Base class], @selector(right)));
    CHECK([object left] == 20 && [object right] == 10);

    IMP previous = method_setImplementation(left, ONE);
    CHECK_EQ(CAST(IntGetter, previous)(object, @selector(left)), 20);
    CHECK_EQ([object left], 1);

    // Classes inherit the root's instance methods, so their caches must hear of changes too.
    class_addMethod([NSObject class], @selector(shared), ONE, INT_GETTER);
    CHECK_EQ(send_int([object class], @selector(shared)), 1);
    class_replaceMethod([NSObject class], @selector(shared), TWO, INT_GETTER);
    CHECK_EQ(send_int([object class], @selector(shared)), 2);

    CHECK(![object respondsToSelector:@selector(late)]);
    class_addMethod([Base class], @selector(late), THREE, INT_GETTER);
    CHECK_EQ(send_int(object, @selector(late)), 3);
}
