/* The class of protocol objects. Ask them questions through <objc/runtime.h>. */

#ifndef OBJC_RT_PROTOCOL_H
#define OBJC_RT_PROTOCOL_H

#include <objc/NSObject.h>

#ifdef __OBJC__
OBJC_VISIBLE
@interface Protocol : NSObject
@end
#endif

#endif
