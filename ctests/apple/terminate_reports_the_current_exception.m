// aborts: DiskError
#include "errors.h"
#include <objc/objc-exception.h>

int main(void) {
    @try {
        throw_object([DiskError new]);
    } @catch (Error *error) {
        objc_terminate();
    }
}
