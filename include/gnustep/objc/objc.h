/* The basic types, which this ABI declares together with its functions. */

#include <objc/runtime.h>
