#include "events.h"
#include "person.h"
#include "plugins.h"

int main(void) {
    [[Teacher new] retain];
    open_plugin("./plugin_root.so");
    [[Teacher new] retain];
    CHECK_EVENTS("alloc retain");
}
