// aborts: plugin_old.so
// aborts: gnustep-2
#include "plugins.h"

int main(void) { open_plugin("./plugin_old.so"); }
