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
#define _C_FLT 'f'
#define _C_DBL 'd'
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
#define _C_IN 'n'
#define _C_OUT 'o'
#define _C_INOUT 'N'
#define _C_BYCOPY 'O'
#define _C_ONEWAY 'V'

@declarations@
