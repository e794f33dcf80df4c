// not-under: asan (it looks for the C++ library only at start-up)
#include "errors.h"
#include "plugins.h"

int main(void) {
    id error = [Error new];
    void *plugin = NULL;
    // The C++ library turns up while an exception that was thrown without it is being handled.
    @try {
        throw_object(error);
    } @catch (Error *caught) {
        plugin = open_plugin("./plugin_cxx.so");
    }

    id (*catch_in_cxx)(void (*)(id), id) = find_symbol(plugin, "catch_in_cxx");
    CHECK_EQ(catch_in_cxx(throw_object, error), error);
    @try {
        ((void (*)(void))find_symbol(plugin, "throw_in_cxx"))();
    } @catch (id object) {
        note("wrong");
    } @catch (...) {
        note("foreign");
    }
    CHECK_EVENTS("foreign");
    CHECK_EQ([error retainCount], 1);
}
