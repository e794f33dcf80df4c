/* The calls that a compiler emits, other than those of ARC. */

#include <objc/message.h>
#include <objc/runtime.h>

/** What the cache pointer of a class holds until the class is first used. */
OBJC_EXPORT struct objc_cache _objc_empty_cache;

@declarations@
