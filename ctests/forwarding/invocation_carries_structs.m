#include "echo.h"

// Declares a struct with members `a` and `b` and whatever else, and its echo.
#define DEFINE_STRUCT(Name, ...) \
    typedef struct {             \
        __VA_ARGS__              \
    } Name;                      \
    DEFINE_ECHO(Name, Name)

DEFINE_STRUCT(Bytes, char a, between, b;)
DEFINE_STRUCT(Integers, long a, b;)
DEFINE_STRUCT(Floats, float a, b;)
DEFINE_STRUCT(ThreeFloats, float a, between, b;)
DEFINE_STRUCT(Doubles, double a, b;)
DEFINE_STRUCT(FourDoubles, double a, second, third, b;)
DEFINE_STRUCT(FiveDoubles, double a, second, third, fourth, b;)
DEFINE_STRUCT(IntegerThenDouble, int a; double b;)
DEFINE_STRUCT(DoubleThenInteger, double a; short b;)
DEFINE_STRUCT(SharedWord, float a; int b;)
DEFINE_STRUCT(TwoExtended, long double a, b;)
DEFINE_STRUCT(Nested, char a; Floats inner; float b;)
DEFINE_STRUCT(Huge, char a; long between[200]; char b;)

typedef struct { long double only; } OneExtended;
DEFINE_ECHO(OneExtended, OneExtended)

#define CHECK_ECHO(Name)                                     \
    do {                                                     \
        Name echoed = echo_##Name((Name){.a = 11, .b = 99}); \
        CHECK(echoed.a == 11 && echoed.b == 99 && #Name);    \
    } while (0)

int main(void) {
    CHECK_ECHO(Bytes);
    CHECK_ECHO(Integers);
    CHECK_ECHO(Floats);
    CHECK_ECHO(ThreeFloats);
    CHECK_ECHO(Doubles);
    CHECK_ECHO(FourDoubles);
    CHECK_ECHO(FiveDoubles);
    CHECK_ECHO(IntegerThenDouble);
    CHECK_ECHO(DoubleThenInteger);
    CHECK_ECHO(SharedWord);
    CHECK_ECHO(TwoExtended);
    CHECK_ECHO(Nested);
    CHECK_ECHO(Huge);
    CHECK(echo_OneExtended((OneExtended){1.0L / 3}).only == 1.0L / 3);
}
