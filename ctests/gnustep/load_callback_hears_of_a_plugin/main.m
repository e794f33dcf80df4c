#include "events.h"
#include "plugins.h"
#include <objc/hooks.h>

static void loaded(Class cls, struct objc_category *category) {
    if (!category) note(class_getName(cls));
}

int main(void) {
    _objc_load_callback = loaded;
    open_plugin("./plugin_bundle.so");
    CHECK_EVENTS("Bundled");
}
