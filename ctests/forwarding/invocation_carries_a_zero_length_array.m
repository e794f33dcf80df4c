#include "echo.h"

// On arm64 the array, though empty, keeps the struct out of the floating-point registers.
typedef struct { float weight; char none[0]; } Header;

DEFINE_ECHO(Header, Header)

int main(void) { CHECK(echo_Header((Header){.weight = 2.5}).weight == 2.5); }
