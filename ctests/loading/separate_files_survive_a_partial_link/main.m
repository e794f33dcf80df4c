// merged
#include "shape.h"

int main(void) {
    CHECK_EQ([[Shape new] area], 25);
    CHECK([Shape conformsToProtocol:measured_protocol()]);
    CHECK(protocol_isEqual(measured_protocol(), objc_getProtocol("Measured")));
}
