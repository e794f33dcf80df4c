#include "handmade_class.h"

static objc_hook_lazyClassNamer previous;
static Class nameless;
static int namings;

static const char *name_class(Class cls) {
    if (cls != nameless) return previous(cls);
    namings++;
    return "NamedLate";
}

int main(void) {
    objc_setHook_lazyClassNamer(name_class, &previous);
    nameless = read_handmade_class(NULL, 0);
    CHECK(send_object((id)nameless, "new") && namings == 0);
    CHECK_STR(class_getName(nameless), "NamedLate");
    CHECK_STR(class_getName(nameless), "NamedLate");
    CHECK_EQ(namings, 1);
}
