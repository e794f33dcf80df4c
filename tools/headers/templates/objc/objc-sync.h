/* The recursive locks behind @synchronized. */

#include <objc/objc.h>

@declarations@
