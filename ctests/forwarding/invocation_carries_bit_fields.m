// Apple's encoding gives a bit-field's width but not its type, so these are layouts that widths decide.
#include "echo.h"

typedef struct { unsigned low : 3, middle : 20, high : 9; } Packed;
typedef struct { unsigned first : 30, second : 30, third : 30; } Straddling;
typedef struct { unsigned long wide : 40, rest : 24; } Wide;
typedef struct { unsigned flag : 1; float weight; double real; } Mixed;

DEFINE_ECHO(Packed, Packed)
DEFINE_ECHO(Straddling, Straddling)
DEFINE_ECHO(Wide, Wide)
DEFINE_ECHO(Mixed, Mixed)

int main(void) {
    Packed packed = echo_Packed((Packed){5, 99999, 300});
    CHECK(packed.low == 5 && packed.middle == 99999 && packed.high == 300);
    Straddling straddling = echo_Straddling((Straddling){1, 2, 1 << 29});
    CHECK(straddling.first == 1 && straddling.second == 2 && straddling.third == 1 << 29);
    Wide wide = echo_Wide((Wide){1UL << 39, 1 << 23});
    CHECK(wide.wide == 1UL << 39 && wide.rest == 1 << 23);
    Mixed mixed = echo_Mixed((Mixed){1, 1.5, 2.5});
    CHECK(mixed.flag == 1 && mixed.weight == 1.5 && mixed.real == 2.5);
}
