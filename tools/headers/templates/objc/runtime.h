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

/* The characters of type encodings: scalars, */
#define _C_VOID 'v'
#define _C_BOOL 'B'
#define _C_CHR 'c'
#define _C_UCHR 'C'
#define _C_SHT 's'
#define _C_USHT 'S'
#define _C_INT 'i'
#define _C_UINT 'I'
#define _C_LNG 'l'
#define _C_ULNG 'L'
#define _C_LNG_LNG 'q'
#define _C_ULNG_LNG 'Q'
#define _C_INT128 't'
#define _C_UINT128 'T'
#define _C_FLT 'f'
#define _C_DBL 'd'
#define _C_LNG_DBL 'D'
#define _C_UNDEF '?'
/* pointers, */
#define _C_ID '@'
#define _C_CLASS '#'
#define _C_SEL ':'
#define _C_PTR '^'
#define _C_CHARPTR '*'
#define _C_ATOM '%'
/* compound types, */
#define _C_STRUCT_B '{'
#define _C_STRUCT_E '}'
#define _C_UNION_B '('
#define _C_UNION_E ')'
#define _C_ARY_B '['
#define _C_ARY_E ']'
#define _C_BFLD 'b'
#define _C_VECTOR '!'
#define _C_COMPLEX 'j'
/* and qualifiers. */
#define _C_CONST 'r'
#define _C_ATOMIC 'A'
#define _C_IN 'n'
#define _C_OUT 'o'
#define _C_INOUT 'N'
#define _C_BYCOPY 'O'
#define _C_BYREF 'R'
#define _C_ONEWAY 'V'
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
