// A program's callback may call the runtime while it has the lock of dl_iterate_phdr. So the runtime must
// not want that lock while it has its own.
// stderr: Twin
// not-under: asan (it has a dl_iterate_phdr of its own)
#include "classes.h"
#include "plugins.h"
#include <link.h>

typedef int Visitor(struct dl_phdr_info *, size_t, void *);

static Class watched;
static int iterations;

int dl_iterate_phdr(Visitor *visit, void *context) {
    if (watched) {
        iterations++;
        class_getVersion(watched); // Takes the runtime's lock.
    }
    return CAST(int (*)(Visitor *, void *), find_symbol(RTLD_NEXT, "dl_iterate_phdr"))(visit, context);
}

int main(void) {
    alarm(20);
    watched = make_class(root_class(), "Twin");
    open_plugin("./plugin.so");
    CHECK(iterations > 0);
    watched = Nil;
}
