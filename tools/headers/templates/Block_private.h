/* What compilers and language bridges need of blocks. */

#include <Block.h>
#include <objc/objc.h>

/* The classes of blocks. A block's first word is the address of one of these. */
OBJC_EXPORT void *_NSConcreteGlobalBlock[32];
OBJC_EXPORT void *_NSConcreteMallocBlock[32];
OBJC_EXPORT void *_NSConcreteStackBlock[32];

@declarations@
