// under: tsan
#include "turns.h"

static volatile long setting;

@interface Settings : NSObject
@end
@implementation Settings
+ (void)initialize { setting = 42; }
+ (long)setting { return setting; }
@end

static void read_setting(int index UNUSED) {
    // The first thread leaves the cache warm, so that the second might never enter the runtime.
    for (int round = 0; round < 2; round++) CHECK_EQ([Settings setting], 42);
}

int main(void) { take_turns(read_setting); }
