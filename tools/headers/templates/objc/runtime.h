/* Inspecting, building and changing classes, objects and protocols.
 *
 * A function with "copy" in its name returns memory from malloc, which the caller frees.
 */

#include <objc/objc.h>
#include <stdarg.h>

typedef struct objc_method *Method;
typedef struct objc_ivar *Ivar;
typedef struct objc_category *Category;
typedef struct objc_property *objc_property_t;

@encodings@
/* Further scalars and qualifiers. */
#define _C_INT128 't'
#define _C_UINT128 'T'
#define _C_LNG_DBL 'D'
#define _C_ATOMIC 'A'
#define _C_BYREF 'R'
#define _C_GNUREGISTER '+'

/** As the image of `objc_enumerateClasses`: the classes that were made at run time. */
#define OBJC_DYNAMIC_CLASSES ((const void *)-1)

#ifdef __BLOCKS__
/** The block that `objc_enumerateClasses` calls. */
typedef void (^objc_class_visitor)(Class cls, BOOL *stop);
#endif

#define OBJC_GETCLASSHOOK_DEFINED 1
#define OBJC_SETHOOK_LAZYCLASSNAMER_DEFINED 1

@declarations@
