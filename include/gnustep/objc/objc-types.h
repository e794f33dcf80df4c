/* The basic types: objects, classes, selectors and method implementations. */

#ifndef OBJC_RT_OBJC_TYPES_H
#define OBJC_RT_OBJC_TYPES_H

#include <limits.h>
#include <objc/Availability.h>
#include <stddef.h>
#include <stdint.h>
#include <sys/types.h>

/* GNUstep tells this ABI's headers from GCC's by the first, and finds either by the other two. */
#ifndef __GNUSTEP_RUNTIME__
#  define __GNUSTEP_RUNTIME__
#endif
#define __objc_INCLUDE_GNU
#define __objc_api_INCLUDE_GNU

/** A class or a metaclass. */
typedef struct objc_class *Class;

/** Any object. A small object has no memory, so read the class through `object_getClass`. */
typedef struct objc_object {
    Class isa;
} *id;

/** A method's name, perhaps with types. One name has many selectors: compare them with `sel_isEqual`. */
#ifdef __clang__
typedef struct objc_selector *SEL;
#else
typedef const struct objc_selector *SEL;
#endif

/** A method's code. Cast it to its real type before calling it. */
typedef id (*IMP)(id, SEL, ...);

typedef struct objc_method *Method;
typedef struct objc_ivar *Ivar;
typedef struct objc_property *objc_property_t;

#ifdef __OBJC__
@class Protocol;
#else
typedef struct objc_protocol Protocol;
#endif

/** A receiver, and the class at which the search for its method starts. */
struct objc_super {
    __unsafe_unretained id receiver;
#if defined(__cplusplus) || (defined(__OBJC2__) && __OBJC2__)
    Class super_class;
#else
    Class class;
#endif
};

#ifdef STRICT_APPLE_COMPATIBILITY
typedef signed char BOOL;
#else
typedef unsigned char BOOL;
#endif

#if __has_feature(objc_bool)
#  define OBJC_TRUTH(keyword, number) keyword
#else
#  define OBJC_TRUTH(keyword, number) ((BOOL)number)
#endif
#ifndef YES
#  define YES OBJC_TRUTH(__objc_yes, 1)
#endif
#ifndef NO
#  define NO OBJC_TRUTH(__objc_no, 0)
#endif

#ifndef nil
#  if defined(__cplusplus) && __cplusplus >= 201103L
#    define nil nullptr
#  else
#    define nil NULL
#  endif
#endif
#ifndef Nil
#  define Nil nil
#endif

#endif
