/* Descriptions of the runtime's state. Looking realizes, initializes and caches nothing.
 *
 * Each objc_describe… call takes OBJC_DESCRIBE_TEXT or OBJC_DESCRIBE_JSON, and returns a string to be
 * freed. It is never NULL: if there is nothing to describe, it has the one field "error". */

#include <objc/runtime.h>

@declarations@
