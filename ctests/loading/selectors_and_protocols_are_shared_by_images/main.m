#include "shared.h"

int main(void) {
    void *plugin = open_plugin("./plugin_other.so");
    CHECK(same_selector(((SEL(*)(void))find_symbol(plugin, "other_selector"))(), @selector(sharedMethod)));
    Protocol *other = ((Protocol * (*)(void)) find_symbol(plugin, "other_protocol"))();
#ifdef ABI_GCC
    // Each file keeps a copy of its own.
    CHECK(protocol_isEqual(other, @protocol(Shared)));
#else
    CHECK_EQ(other, @protocol(Shared));
#endif
}
