// Everything is linked in the opposite order to the one it must load in.
#include "classes_to_load.h"

@implementation Inheriting
@end

@implementation Derived
+ (void)load { note("derived"); }
@end

@implementation Base
+ (void)load { note("base"); }
+ (void)initialize { note("initialize"); }
@end

__attribute__((constructor)) static void construct(void) { note("constructor"); }

int main(void) {
#ifdef ABI_GCC
    // Each file is announced by a constructor, which follows the file's own.
    CHECK_EVENTS("constructor base derived first second");
#else
    CHECK_EVENTS("base derived first second constructor");
#endif
}
