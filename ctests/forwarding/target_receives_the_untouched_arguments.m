#include "registers.h"
#include <stdarg.h>

@interface Worker : NSObject
@end
@implementation Worker
- (Large)largeFrom:(long)first { return large_from(first); }
- (long double)extended:(long double)value { return value / 3; }
- (double)sumOf:(int)count, ... {
    va_list arguments;
    va_start(arguments, count);
    double sum = 0;
    while (count--) {
        int weight = va_arg(arguments, int);
        sum += weight * va_arg(arguments, double);
    }
    va_end(arguments);
    return sum;
}
@end

@interface Front : NSObject
@property(assign) id next;
@end
@implementation Front
- (id)forwardingTargetForSelector:(SEL)UNUSED selector {
    clobber_scratch_registers();
    return _next;
}
@end

static id in_front_of(id next) {
    Front *front = [Front new];
    front.next = next;
    return front;
}

int main(void) {
    Worker *worker = in_front_of(in_front_of([Worker new]));
    for (int round = 0; round < 2; round++) {
        CHECK(is_large_from([worker largeFrom:4], 4));
        CHECK([worker extended:1] == 1.0L / 3);
        CHECK([worker sumOf:9, 1, 1., 2, 2., 3, 3., 4, 4., 5, 5., 6, 6., 7, 7., 8, 8., 9, 9.] == 285);
    }
    CHECK(![worker respondsToSelector:@selector(largeFrom:)]);
}
