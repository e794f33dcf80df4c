#include "echo.h"

typedef struct { _Complex float value; int tag; } Tagged;

DEFINE_ECHO(single, _Complex float)
DEFINE_ECHO(real, _Complex double)
DEFINE_ECHO(extended, _Complex long double)
DEFINE_ECHO(integer, _Complex int)
DEFINE_ECHO(Tagged, Tagged)

int main(void) {
    const _Complex double value = __builtin_complex(1.0, -2.0);
    CHECK(echo_single(value) == value);
    CHECK(echo_real(value) == value);
    CHECK(echo_integer(value) == value);
    for (int round = 0; round < 10; round++) CHECK(echo_extended(value) == value);
    Tagged tagged = echo_Tagged((Tagged){value, 7});
    CHECK(tagged.value == value && tagged.tag == 7);
}
