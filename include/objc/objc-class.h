/* An older name of <objc/objc-runtime.h>. */

#include <objc/objc-runtime.h>
