// A class that compiles for every ABI.
#include <objc/runtime.h>

__attribute__((objc_root_class))
@interface Guest {
    Class isa;
}
@end

@implementation Guest
+ (int)answer { return 42; }
@end

int ask_guest(void) { return [Guest answer]; }
