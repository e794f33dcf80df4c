// abi: apple gnustep
#include "classes.h"
#include "person.h"

@protocol Added
@end

static void extend(Class cls) {
    CHECK(!class_addIvar(cls, "late", 4, 2, "i"));

    CHECK(class_addMethod(cls, @selector(late), ONE, INT_GETTER));
    CHECK(!class_addMethod(cls, @selector(late), TWO, INT_GETTER));
    CHECK_EQ(send_int([cls new], @selector(late)), 1);

    objc_property_attribute_t attributes[] = {{"T", "i"}, {"R", ""}, {"V", "_late"}};
    CHECK(class_addProperty(cls, "late", attributes, 3));
    CHECK(!class_addProperty(cls, "late", attributes, 1));
    CHECK_STR(property_getAttributes(class_getProperty(cls, "late")), "Ti,R,V_late");
    class_replaceProperty(cls, "late", attributes, 1);
    CHECK_STR(property_getAttributes(class_getProperty(cls, "late")), "Ti");
    class_replaceProperty(cls, "later", attributes, 2);
    CHECK_STR(property_getAttributes(class_getProperty(cls, "later")), "Ti,R");

    CHECK(class_addProtocol(cls, @protocol(Added)));
    CHECK(!class_addProtocol(cls, @protocol(Added)));
    CHECK(class_conformsToProtocol(cls, @protocol(Added)));
}

int main(void) {
    extend([Person class]);
    extend(make_class(root_class(), "Built"));
#ifdef ABI_GNUSTEP
    CHECK(class_conformsToProtocol([Teacher class], @protocol(Added)));
#else
    // Unlike the message, the function ignores superclasses.
    CHECK(!class_conformsToProtocol([Teacher class], @protocol(Added)));
#endif
}
