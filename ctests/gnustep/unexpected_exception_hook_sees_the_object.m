// aborts: hook saw DiskError
#include "errors.h"
#include <objc/hooks.h>

static void report(id exception) { fprintf(stderr, "hook saw %s\n", object_getClassName(exception)); }

int main(void) {
    _objc_unexpected_exception = report;
    throw_object([DiskError new]);
}
