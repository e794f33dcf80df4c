/* The class of protocol objects. Ask them questions through <objc/runtime.h>. */

#ifndef OBJC_RT_PROTOCOL_H
#define OBJC_RT_PROTOCOL_H

#include <objc/Object.h>

#ifdef __OBJC__
@interface Protocol : Object
@end
#endif

#endif
