#include "plugins.h"

int main(void) {
    CHECK(!objc_lookUpClass("Guest"));
    open_plugin("./guest.so");
    FAIL("a plug-in of another ABI was accepted");
}
