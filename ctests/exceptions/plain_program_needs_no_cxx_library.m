#include "errors.h"
#include <link.h>

static int is_cxx_library(struct dl_phdr_info *image, size_t size UNUSED, void *context UNUSED) {
    return strstr(image->dlpi_name, "libstdc++") || strstr(image->dlpi_name, "libc++");
}

int main(void) {
    @try {
        throw_object([Error new]);
    } @catch (Error *error) {
        note("caught");
    }
    CHECK_EVENTS("caught");
    CHECK(!dl_iterate_phdr(is_cxx_library, NULL));
}
