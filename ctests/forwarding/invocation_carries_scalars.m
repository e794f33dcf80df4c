#include "echo.h"

typedef int (^Block)(void);
typedef int (*Function)(void);
typedef int (*Row)[3];

DEFINE_ECHO(boolean, _Bool)
DEFINE_ECHO(int8, int8_t)
DEFINE_ECHO(uint8, uint8_t)
DEFINE_ECHO(int16, int16_t)
DEFINE_ECHO(uint16, uint16_t)
DEFINE_ECHO(int32, int32_t)
DEFINE_ECHO(uint32, uint32_t)
DEFINE_ECHO(int64, int64_t)
DEFINE_ECHO(single, float)
DEFINE_ECHO(real, double)
DEFINE_ECHO(extended, long double)
DEFINE_ECHO(text, const char *)
DEFINE_ECHO(row, Row)
DEFINE_ECHO(function, Function)
DEFINE_ECHO(object, id)
DEFINE_ECHO(cls, Class)
DEFINE_ECHO(selector, SEL)
DEFINE_ECHO(block, Block)

#define CHECK_ECHO(name, value) CHECK(echo_##name(value) == (value))

int main(void) {
    CHECK_ECHO(boolean, true);
    CHECK_ECHO(int8, INT8_MIN);
    CHECK_ECHO(uint8, UINT8_MAX);
    CHECK_ECHO(int16, INT16_MIN);
    CHECK_ECHO(uint16, UINT16_MAX);
    CHECK_ECHO(int32, INT32_MIN);
    CHECK_ECHO(uint32, UINT32_MAX);
    CHECK_ECHO(int64, INT64_MIN + 1);
    CHECK_ECHO(single, 1.0f / 3);
    CHECK_ECHO(real, 1.0 / 3);
    for (int round = 0; round < 10; round++) CHECK_ECHO(extended, 1.0L / 3);

    int row[3];
    const char *text = "text";
    id object = [NSObject new];
    Block block = ^{ return 1; };
    CHECK_ECHO(text, text);
    CHECK_ECHO(row, &row);
    CHECK_ECHO(function, getpid);
    CHECK_ECHO(object, object);
    CHECK_ECHO(cls, [Relay class]);
    CHECK_ECHO(selector, @selector(init));
    CHECK_ECHO(block, block);
}
