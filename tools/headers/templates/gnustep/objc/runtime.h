/* Inspecting, building and changing classes, objects and protocols.
 *
 * A function with "copy" in its name returns memory from malloc, which the caller frees.
 */

#include <objc/message.h>
#include <objc/objc-types.h>
#include <objc/slot.h>

/* A pointer with any of these low bits set is a small object, and they select its class. */
#define OBJC_SMALL_OBJECT_MASK 7
#define OBJC_SMALL_OBJECT_SHIFT 3

@encodings@
@declarations@
