/* The calls that ARC compiles to, for code that counts references by hand. */

#include <objc/runtime.h>

@declarations@
