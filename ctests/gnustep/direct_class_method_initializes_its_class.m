#include "events.h"

// clang has direct methods for this ABI from version 18. They test a bit of the class for themselves.
#if __clang_major__ >= 18
#define DIRECT __attribute__((objc_direct))
#else
#define DIRECT
#endif

@interface Direct : NSObject
+ (void)ping DIRECT;
@end
@implementation Direct
+ (void)initialize { note("initialize"); }
+ (void)ping { note("ping"); }
@end

int main(void) {
    [Direct ping];
    [Direct ping];
    CHECK_EVENTS("initialize ping ping");
}
