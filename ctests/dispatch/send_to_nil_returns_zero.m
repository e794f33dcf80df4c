#include "classes.h"
#include "registers.h"

typedef struct { long first, second; } Integers;
typedef struct { double first, second; } Doubles;
typedef struct { double a, b, c, d; } Quad;

@protocol Results
- (long)integer:(long)noise;
- (float)single:(float)noise;
- (long double)extended:(long double)noise;
- (_Complex long double)complexExtended;
- (Large)large;
@end

int main(void) {
    id<Results> volatile nobody = nil;
    CHECK_EQ([nobody integer:-1], 0);
    CHECK([nobody single:1] == 0);
#ifndef ABI_GCC // There the runtime is not told how large the result is.
    CHECK_EQ([nobody large].values[5], 0);
#endif
    // More rounds than the x87 stack has slots, in case each leaves one behind.
    for (int round = 0; round < 20; round++) {
        CHECK([nobody extended:1] == 0);
        CHECK([nobody complexExtended] == 0);
    }

    // Called as functions, so that the compiler cannot supply the zeroes. The arguments dirty the result
    // registers.
    SEL any = sel_registerName("untyped");
    Integers integers = CAST(Integers (*)(id, SEL, long), SENDER(nil, any))(nil, any, -1);
    CHECK(integers.first == 0 && integers.second == 0);
    Doubles doubles = CAST(Doubles (*)(id, SEL, double, double), SENDER(nil, any))(nil, any, 1, 2);
    CHECK(doubles.first == 0 && doubles.second == 0);
#ifdef __aarch64__
    Quad quad = CAST(Quad (*)(id, SEL, Quad), SENDER(nil, any))(nil, any, (Quad){1, 2, 3, 4});
    CHECK(quad.a == 0 && quad.b == 0 && quad.c == 0 && quad.d == 0);
#endif
}
