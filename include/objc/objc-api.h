/* The attributes and language switches that the other headers are written with. */

#ifndef OBJC_RT_OBJC_API_H
#define OBJC_RT_OBJC_API_H

#define OBJC_API_VERSION 2

/* Defined by this runtime's headers alone. */
#define OBJC_RT 1

#ifdef __has_feature
#  define OBJC_HAS_FEATURE(name) __has_feature(name)
#else
#  define OBJC_HAS_FEATURE(name) 0
#endif

#ifdef __cplusplus
#  define OBJC_EXTERN extern "C"
#  define OBJC_OPEN_C_LINKAGE extern "C" {
#  define OBJC_CLOSE_C_LINKAGE }
#else
#  define OBJC_EXTERN extern
#  define OBJC_OPEN_C_LINKAGE
#  define OBJC_CLOSE_C_LINKAGE
#endif

/* These two enclose a header's declarations. clang has built-in prototypes for some of the runtime's
   functions, older than the real ones, and would warn of the difference. */
#ifdef __clang__
#  define OBJC_BEGIN_DECLS                                                                                   \
      _Pragma("clang diagnostic push")                                                                       \
      _Pragma("clang diagnostic ignored \"-Wincompatible-library-redeclaration\"")                           \
      _Pragma("GCC visibility push(default)") OBJC_OPEN_C_LINKAGE
#  define OBJC_END_DECLS OBJC_CLOSE_C_LINKAGE _Pragma("GCC visibility pop") _Pragma("clang diagnostic pop")
#else
#  define OBJC_BEGIN_DECLS _Pragma("GCC visibility push(default)") OBJC_OPEN_C_LINKAGE
#  define OBJC_END_DECLS OBJC_CLOSE_C_LINKAGE _Pragma("GCC visibility pop")
#endif

#define OBJC_VISIBLE __attribute__((visibility("default")))
#define OBJC_EXPORT OBJC_EXTERN OBJC_VISIBLE
#define OBJC_IMPORT extern
#define OBJC_INLINE __inline__
#define OBJC_COLD __attribute__((cold))
#define OBJC_NORETURN __attribute__((noreturn))
#define OBJC_DEPRECATED(why) __attribute__((deprecated(why)))

#ifdef __clang__
#  define OBJC_UNAVAILABLE(why) __attribute__((unavailable(why)))
#  define OBJC_NOESCAPE __attribute__((noescape))
#  define OBJC_NOT_TAIL_CALLED __attribute__((not_tail_called))
#  define OBJC_ROOT_CLASS __attribute__((objc_root_class))
#else
#  define OBJC_UNAVAILABLE(why)
#  define OBJC_NOESCAPE
#  define OBJC_NOT_TAIL_CALLED
#  define OBJC_ROOT_CLASS
#endif

#if defined(__OBJC__) && defined(__clang__)
#  define OBJC_RETURNS_RETAINED __attribute__((ns_returns_retained))
#else
#  define OBJC_RETURNS_RETAINED
#endif

#if OBJC_HAS_FEATURE(objc_arc)
#  define OBJC_ARC_UNAVAILABLE OBJC_UNAVAILABLE("ARC manages this object's lifetime")
#else
#  define OBJC_ARC_UNAVAILABLE
/* So that one source file can be compiled with ARC and without it. */
#  ifndef __strong
#    define __strong
#  endif
#  ifndef __autoreleasing
#    define __autoreleasing
#  endif
#  ifndef __unsafe_unretained
#    define __unsafe_unretained
#  endif
#endif

#endif
