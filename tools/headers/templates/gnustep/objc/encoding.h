/* Measuring and walking type encodings. */

#include <objc/runtime.h>

/* The bits that `objc_get_type_qualifiers` returns. */
#define _F_CONST 0x01
#define _F_IN 0x01
#define _F_OUT 0x02
#define _F_INOUT (_F_IN | _F_OUT)
#define _F_BYCOPY 0x04
#define _F_BYREF 0x08
#define _F_ONEWAY 0x10
#define _F_GCINVISIBLE 0x20

@declarations@
