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

int main(void) { CHECK_EVENTS("base derived first second constructor"); }
