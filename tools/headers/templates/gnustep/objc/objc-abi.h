/* The calls that a compiler emits, and others that programs are used to declaring for themselves. */

#include <objc/runtime.h>
#include <stdbool.h>

@declarations@
