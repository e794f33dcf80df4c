/* The integer types of NSObject's methods. */

#ifndef OBJC_RT_NSOBJCRUNTIME_H
#define OBJC_RT_NSOBJCRUNTIME_H

#include <limits.h>
#include <objc/objc.h>

#define NSINTEGER_DEFINED 1

typedef long NSInteger;
typedef unsigned long NSUInteger;

#define NSIntegerMin LONG_MIN
#define NSIntegerMax LONG_MAX
#define NSUIntegerMax ULONG_MAX

#ifndef NS_DESIGNATED_INITIALIZER
#  define NS_DESIGNATED_INITIALIZER __attribute__((objc_designated_initializer))
#endif

#endif
