/* The calls that a compiler emits, other than those of ARC. */

#include <objc/message.h>
#include <objc/runtime.h>

@declarations@
