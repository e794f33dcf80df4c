/* How the runtime's declarations are linked. */

#ifndef OBJC_RT_OBJC_VISIBILITY_H
#define OBJC_RT_OBJC_VISIBILITY_H

#define OBJC_PUBLIC __attribute__((visibility("default")))

#ifdef __cplusplus
#  define OBJC_OPEN_C_LINKAGE extern "C" {
#  define OBJC_CLOSE_C_LINKAGE }
#else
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

#endif
