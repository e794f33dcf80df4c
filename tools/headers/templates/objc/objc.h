/* The basic types: objects, classes, selectors and method implementations. */

#include <objc/objc-api.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>

/** A class or a metaclass. */
typedef struct objc_class *Class;

/** The first word of every object. It may be packed: read it through `object_getClass`. */
struct objc_object {
    Class isa;
};

/** Any object. */
typedef struct objc_object *id;

/** A method's name. Equal names are equal pointers. */
typedef struct objc_selector *SEL;

/** A method's code. Cast it to its real type, `Result (*)(id, SEL, ...)`, before calling it. */
typedef void (*IMP)(void);

#ifdef __OBJC__
@class Protocol;
#else
typedef struct objc_object Protocol;
#endif

/** Signed on both architectures, although arm64's plain char is not. */
typedef signed char BOOL;
#define OBJC_BOOL_DEFINED
#define OBJC_BOOL_IS_BOOL 0
#define OBJC_BOOL_IS_CHAR 1

#if OBJC_HAS_FEATURE(objc_bool)
#  define YES __objc_yes
#  define NO __objc_no
#else
#  define YES ((BOOL)1)
#  define NO ((BOOL)0)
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

@declarations@
