/* The attributes that the other headers are written with. */

#ifndef OBJC_RT_AVAILABILITY_H
#define OBJC_RT_AVAILABILITY_H

#include <objc/objc-visibility.h>

/* Defined by this runtime's headers alone. */
#define OBJC_RT 1

#ifndef __has_feature
#  define __has_feature(name) 0
#endif

/* Programs put these on declarations of their own. */
#define OBJC_NONPORTABLE
#define OBJC_DEPRECATED

#define OBJC_NORETURN __attribute__((noreturn))

#if defined(__OBJC__) && defined(__clang__)
#  define OBJC_RETURNS_RETAINED __attribute__((ns_returns_retained))
#else
#  define OBJC_RETURNS_RETAINED
#endif

#if !__has_feature(objc_arc) && !defined(__unsafe_unretained)
#  define __unsafe_unretained
#endif

#endif
