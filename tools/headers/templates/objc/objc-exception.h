/* Throwing, catching, and the hooks that a framework may set on both. */

#include <objc/objc.h>

@declarations@
