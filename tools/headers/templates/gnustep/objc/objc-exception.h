/* Throwing, and the last word on what nothing catches. */

#include <objc/runtime.h>

@declarations@
