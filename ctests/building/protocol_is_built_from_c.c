// abi: apple gnustep
// stderr: cannot add to protocol Shape
#include "classes.h"

int main(void) {
    SEL area = sel_registerName("area"), unit = sel_registerName("unit");
    objc_property_attribute_t type = {"T", "i"};

    Protocol *shape = objc_allocateProtocol("Shape");
    protocol_addMethodDescription(shape, area, "d16@0:8", YES, YES);
    protocol_addMethodDescription(shape, unit, "@16@0:8", NO, NO);
    protocol_addProperty(shape, "sides", &type, 1, YES, YES);
    protocol_addProtocol(shape, objc_getProtocol("NSObject"));
    CHECK(!objc_getProtocol("Shape"));
    objc_registerProtocol(shape);

    CHECK(objc_getProtocol("Shape") == shape && !objc_allocateProtocol("Shape"));
    CHECK_STR(protocol_getMethodDescription(shape, area, YES, YES).types, "d16@0:8");
    CHECK(same_selector(protocol_getMethodDescription(shape, unit, NO, NO).name, unit));
    CHECK_STR(property_getAttributes(protocol_getProperty(shape, "sides", YES, YES)), "Ti");
    CHECK(protocol_conformsToProtocol(shape, objc_getProtocol("NSObject")));

    // A registered protocol is immutable.
    protocol_addMethodDescription(shape, unit, "@16@0:8", YES, YES);
    CHECK(!protocol_getMethodDescription(shape, unit, YES, YES).name);
}
