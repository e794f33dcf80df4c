#include "shared.h"

int main(void) {
    void *plugin = open_plugin("./plugin_other.so");
    CHECK_EQ(((SEL(*)(void))find_symbol(plugin, "other_selector"))(), @selector(sharedMethod));
    CHECK_EQ(((Protocol * (*)(void)) find_symbol(plugin, "other_protocol"))(), @protocol(Shared));
}
