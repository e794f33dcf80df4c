#include "echo.h"

typedef union { double real; long whole; } Word;
typedef union { float pair[2]; double real; } Floating;
typedef union { float one; float three[3]; } Uniform;
typedef union { double reals[2]; int whole; } HalfInteger;
typedef union { char text[40]; double real; } Big;
typedef union { long double extended; long whole; } Wide;
typedef struct { char tag; Floating value; } Tagged;

DEFINE_ECHO(Word, Word)
DEFINE_ECHO(Floating, Floating)
DEFINE_ECHO(Uniform, Uniform)
DEFINE_ECHO(HalfInteger, HalfInteger)
DEFINE_ECHO(Big, Big)
DEFINE_ECHO(Wide, Wide)
DEFINE_ECHO(Tagged, Tagged)

int main(void) {
    CHECK(echo_Word((Word){.real = 1.5}).real == 1.5);
    CHECK(echo_Floating((Floating){.pair = {1, 2}}).pair[1] == 2);
    CHECK(echo_Uniform((Uniform){.three = {1, 2, 3}}).three[2] == 3);
    HalfInteger half = echo_HalfInteger((HalfInteger){.reals = {1, 2}});
    CHECK(half.reals[0] == 1 && half.reals[1] == 2);
    CHECK(echo_Big((Big){.text = {[39] = 'z'}}).text[39] == 'z');
    CHECK(echo_Wide((Wide){.extended = 1.0L / 3}).extended == 1.0L / 3);
    Tagged tagged = echo_Tagged((Tagged){'t', {.real = 2.5}});
    CHECK(tagged.tag == 't' && tagged.value.real == 2.5);
}
