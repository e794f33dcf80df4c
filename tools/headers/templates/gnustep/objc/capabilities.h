/* Asking which optional features the runtime has. */

#include <objc/Availability.h>

/* The questions for `objc_test_capability`. That one is defined does not mean that its answer is yes. */
#define OBJC_CAP_EXCEPTIONS 0
#define OBJC_CAP_SYNCRONIZE 1
#define OBJC_CAP_PROPERTIES 2
#define OBJC_CAP_PROPERTY_INTROSPECTION 3
#define OBJC_CAP_OPTIONAL_PROTOCOLS 4
#define OBJC_CAP_NONFRAGILE_IVARS 5
#define OBJC_CAP_TYPE_DEPENDENT_DISPATCH 6
#define OBJC_CAP_LOW_MEMORY 7
#define OBJC_DEVELOPER_MODE 8
#define OBJC_UNIFIED_EXCEPTION_MODEL 9
#define OBJC_CAP_REGISTERED_COMPATIBILITY_ALIASES 10
#define OBJC_CAP_ARC 11
#define OBJC_CAP_GARBAGE_COLLECTION 12
#define OBJC_CAP_ASSOCIATED_REFERENCES 13
#define OBJC_CAP_SMALL_OBJECTS 14
#define OBJC_CAP_PROTOTYPES 15
#define OBJC_ARC_AUTORELEASE_DEBUG 16
#define OBJC_CAP_TRACING 17

/** At file scope, ends the program before `main` if the feature is missing. Needs stdio.h and stdlib.h. */
#define OBJC_REQUIRE_CAPABILITY(feature)                                                                     \
    __attribute__((constructor)) static void objc_require_##feature(void) {                                  \
        if (objc_test_capability(feature)) return;                                                           \
        fputs("this program needs " #feature ", which the Objective-C runtime lacks\n", stderr);             \
        exit(EXIT_FAILURE);                                                                                  \
    }

@declarations@
