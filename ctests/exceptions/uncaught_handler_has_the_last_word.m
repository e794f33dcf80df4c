// aborts: handler saw DiskError
#include "errors.h"
#include <objc/objc-exception.h>

static void report(id exception) { fprintf(stderr, "handler saw %s\n", object_getClassName(exception)); }

int main(void) {
    objc_setUncaughtExceptionHandler(report);
    CHECK_EQ(objc_setUncaughtExceptionHandler(report), report);
    @try {
        throw_object([DiskError new]);
    } @finally {
        note("finally");
    }
}
