// flags: -Wno-deprecated-declarations
#include "events.h"
#include <objc/capabilities.h>

@interface Widget : NSObject
@end
@implementation Widget
+ (void)initialize { note("initialize"); }
@end

@compatibility_alias Gadget Widget;

OBJC_REQUIRE_CAPABILITY(OBJC_CAP_ARC)

int main(void) {
    Class widget = objc_lookUpClass("Widget");
    CHECK(objc_get_class("Widget") == widget && objc_lookup_class("Widget") == widget);
    CHECK_EQ(objc_get_meta_class("Widget"), object_getClass(widget));
    CHECK(!objc_lookup_class("Absent"));

    CHECK_EQ(objc_getClass("Gadget"), widget);
    CHECK(class_registerAlias_np(widget, "Gizmo") && !class_registerAlias_np(widget, "NSObject"));
    CHECK_EQ(objc_getClass("Gizmo"), widget);

    CHECK(class_respondsToSelector(widget, @selector(init)));
    CHECK_EVENTS("");
    objc_send_initialize(widget);
    objc_send_initialize(widget);
    CHECK_EVENTS("initialize");

    CHECK(objc_test_capability(OBJC_CAP_SMALL_OBJECTS) && objc_test_capability(OBJC_CAP_NONFRAGILE_IVARS));
    CHECK(!objc_test_capability(OBJC_CAP_GARBAGE_COLLECTION) && !objc_test_capability(1000));
}
