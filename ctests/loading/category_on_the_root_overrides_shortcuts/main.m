// On gnustep the root class's marker methods promise that the shortcuts stay right.
// abi: apple gcc
#include "events.h"
#include "person.h"
#include "plugins.h"

int main(void) {
    [[Teacher new] retain];
    open_plugin("./plugin_root.so");
    [[Teacher new] retain];
    CHECK_EVENTS("alloc retain");
}
