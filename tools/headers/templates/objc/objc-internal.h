/* Calls for frameworks, language bridges and debuggers. Programs rarely need them. */

#include <objc/message.h>
#include <objc/objc-abi.h>
#include <objc/objc-arc.h>
#include <objc/objc-sync.h>
#include <objc/objc-tagged.h>
#include <objc/runtime.h>

@declarations@
