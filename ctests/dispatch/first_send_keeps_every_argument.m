#include "classes.h"
#include "registers.h"
#include <stdarg.h>

typedef long Pair __attribute__((vector_size(16)));

static int initializations;

@interface Clobbering : NSObject
@end

@implementation Clobbering

+ (void)initialize {
    initializations++;
    clobber_scratch_registers();
}

+ (Large)a:(long)a b:(long)b c:(long)c d:(long)d e:(long)e f:(long)f g:(long)g h:(long)h large:(Large)large {
    CHECK(a == 1 && b == 2 && c == 3 && d == 4 && e == 5 && f == 6 && g == 7 && h == 8);
    return large;
}

+ (long)a:(Pair)a b:(Pair)b c:(Pair)c d:(Pair)d e:(Pair)e f:(Pair)f g:(Pair)g h:(Pair)h i:(Pair)i {
    Pair all[] = {a, b, c, d, e, f, g, h, i};
    for (long n = 0; n < 9; n++) CHECK(all[n][0] == n && all[n][1] == 100 + n);
    return 9;
}

+ (int)pairs:(int)count, ... {
    va_list arguments;
    va_start(arguments, count);
    for (int n = 1; n <= count; n++) {
        CHECK_EQ(va_arg(arguments, int), n);
        CHECK(va_arg(arguments, double) == n + 0.5);
    }
    va_end(arguments);
    return count;
}

@end

#define P(n) ((Pair){n, 100 + n})

int main(void) {
    Class base = [Clobbering class];
    Class integers = make_class(base, "Integers"), vectors = make_class(base, "Vectors");
    Class variadic = make_class(base, "Variadic");
    for (int round = 0; round < 2; round++) {
        CHECK(is_large_from([integers a:1 b:2 c:3 d:4 e:5 f:6 g:7 h:8 large:large_from(9)], 9));
        CHECK_EQ([vectors a:P(0) b:P(1) c:P(2) d:P(3) e:P(4) f:P(5) g:P(6) h:P(7) i:P(8)], 9);
        CHECK([variadic pairs:9, 1, 1.5, 2, 2.5, 3, 3.5, 4, 4.5, 5, 5.5, 6, 6.5, 7, 7.5, 8, 8.5, 9, 9.5]);
    }
    CHECK_EQ(initializations, 4);
}
