/* What compilers and language bridges need of blocks. */

#include <Block.h>
#include <objc/objc.h>

@declarations@
