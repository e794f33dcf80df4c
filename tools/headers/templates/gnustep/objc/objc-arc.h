/* The calls that ARC compiles to, and those by which a root class keeps its count in the runtime. */

#include <objc/runtime.h>

@declarations@
