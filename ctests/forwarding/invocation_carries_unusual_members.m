#include "echo.h"

typedef struct { __int128 wide; char tag; } HoldsWide;
typedef struct Link { struct Link *next; id object; void (^block)(void); } Link;
typedef enum { LOW = -1, HIGH = 1 } Level;

DEFINE_ECHO(HoldsWide, HoldsWide)
DEFINE_ECHO(Link, Link)
DEFINE_ECHO(Level, Level)

int main(void) {
    HoldsWide wide = echo_HoldsWide((HoldsWide){(__int128)3 << 70, 't'});
    CHECK(wide.wide == (__int128)3 << 70 && wide.tag == 't');
    Link last = {NULL, nil, ^{}}, first = echo_Link((Link){&last, [NSObject class], last.block});
    CHECK(first.next == &last && first.object == [NSObject class] && first.block == last.block);
    CHECK_EQ(echo_Level(LOW), LOW);
}
