/* Sending messages from C.
 *
 * A messenger passes its arguments on untouched, so it has no type of its own. Cast it to the method's:
 *
 *     int age = ((int (*)(id, SEL))objc_msgSend)(person, sel_registerName("age"));
 */

#include <objc/runtime.h>

/** What the super messengers take in place of a receiver. */
struct objc_super {
    __unsafe_unretained id receiver;
    /** Where `objc_msgSendSuper` starts its search. */
    __unsafe_unretained Class super_class;
};

@declarations@

/* GCC's C compiler warns, with no switch to stop it, of a call through a cast function name. These
   mean the same function and remain constant expressions, but it sees that only after the check. */
#if defined(__GNUC__) && !defined(__clang__) && !defined(__cplusplus)
#  define OBJC_CASTABLE(name) (*(""[0] ? 0 : name))
#  define objc_msgSend OBJC_CASTABLE(objc_msgSend)
#  define objc_msgSendSuper OBJC_CASTABLE(objc_msgSendSuper)
#  define objc_msgSendSuper2 OBJC_CASTABLE(objc_msgSendSuper2)
#  define method_invoke OBJC_CASTABLE(method_invoke)
#  define _objc_msgForward OBJC_CASTABLE(_objc_msgForward)
#  ifdef __x86_64__
#    define objc_msgSend_stret OBJC_CASTABLE(objc_msgSend_stret)
#    define objc_msgSend_fpret OBJC_CASTABLE(objc_msgSend_fpret)
#    define objc_msgSend_fp2ret OBJC_CASTABLE(objc_msgSend_fp2ret)
#    define objc_msgSendSuper_stret OBJC_CASTABLE(objc_msgSendSuper_stret)
#    define objc_msgSendSuper2_stret OBJC_CASTABLE(objc_msgSendSuper2_stret)
#    define method_invoke_stret OBJC_CASTABLE(method_invoke_stret)
#    define _objc_msgForward_stret OBJC_CASTABLE(_objc_msgForward_stret)
#  endif
#endif
