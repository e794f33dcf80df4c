/* The declared superclass of `Protocol`. */

#ifndef OBJC_RT_OBJECT_H
#define OBJC_RT_OBJECT_H

#include <objc/runtime.h>

#ifdef __OBJC__
__attribute__((objc_root_class))
@interface Object {
    Class isa;
}
@end
#endif

#endif
