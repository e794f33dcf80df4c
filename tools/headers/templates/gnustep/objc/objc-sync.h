/* The recursive locks behind @synchronized. */

#include <objc/runtime.h>

@declarations@
