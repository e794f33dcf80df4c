/* The runtime's introspection and messaging functions together. */

#ifndef OBJC_RT_OBJC_RUNTIME_H
#define OBJC_RT_OBJC_RUNTIME_H

#include <objc/message.h>
#include <objc/runtime.h>

#endif
