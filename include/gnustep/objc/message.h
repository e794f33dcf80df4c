/* Sending messages from C. Cast a messenger to the method's real type before calling it. */

#ifndef OBJC_RT_MESSAGE_H
#define OBJC_RT_MESSAGE_H

#include <objc/objc-types.h>

#ifndef __GNUSTEP_MSGSEND__
#  define __GNUSTEP_MSGSEND__
#endif

OBJC_BEGIN_DECLS

/** Runs the receiver's method with the arguments untouched. A message to nil returns zero. */
id objc_msgSend(id receiver, SEL selector, ...);

/** The same for a method that returns a struct through a hidden pointer. */
#ifdef __cplusplus
id objc_msgSend_stret(id receiver, SEL selector, ...);
#else
void objc_msgSend_stret(id receiver, SEL selector, ...);
#endif

/** The same for a method that returns a floating-point number. */
long double objc_msgSend_fpret(id receiver, SEL selector, ...);

OBJC_END_DECLS

#endif
