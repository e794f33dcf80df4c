#include "counted.h"
#include "registers.h"

@protocol Added
- (double)a:(long)a b:(long)b c:(long)c d:(long)d e:(long)e f:(long)f g:(long)g scale:(double)scale;
- (Large)largeFrom:(long)first;
@end

static IMP add(SEL selector, id block) {
    IMP imp = imp_implementationWithBlock(block);
    CHECK(class_addMethod([Counted class], selector, imp, ""));
    return imp;
}

int main(void) {
    id object = [Counted new];
    Counted *captured = [Counted new];
    IMP sum = add(@selector(a:b:c:d:e:f:g:scale:),
                  ^(id self, long a, long b, long c, long d, long e, long f, long g, double scale) {
                      CHECK(self == object && a == 1 && b == 2 && c == 3 && d == 4 && e == 5 && f == 6);
                      [captured checkAlive];
                      return g * scale;
                  });
    IMP large = add(@selector(largeFrom:), ^(id self, long first) {
        CHECK_EQ(self, object);
        return large_from(first);
    });
    [captured release];

    CHECK([object a:1 b:2 c:3 d:4 e:5 f:6 g:7 scale:0.5] == 3.5);
    CHECK(is_large_from([object largeFrom:3], 3));
    CHECK_EQ(((Large(^)(id, long))imp_getBlock(large))(object, 8).values[0], 8);

    CHECK(imp_removeBlock(sum));
    CHECK_EQ(live_objects(), 1);
    CHECK(!imp_getBlock(sum) && !imp_removeBlock(sum));
    IMP ordinary = class_getMethodImplementation([object class], @selector(checkAlive));
    CHECK(!imp_getBlock(ordinary) && !imp_removeBlock(ordinary) && !imp_getBlock(NULL));
}
