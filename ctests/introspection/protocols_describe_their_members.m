// abi: apple gnustep
#include "check.h"

@protocol Shape
- (double)area;
@property(readonly) int sides;
@end

@protocol Solid <Shape>
- (double)volume;
+ (id)unit;
@property(class, readonly) int dimensions;
@optional
- (void)roll;
+ (void)stack;
@end

static void check_only_method(BOOL required, BOOL instance, SEL expected) {
    unsigned count;
    struct objc_method_description *list =
        protocol_copyMethodDescriptionList(@protocol(Solid), required, instance, &count);
    CHECK(count == 1 && same_selector(list[0].name, expected) && !list[1].name);
    CHECK_STR(protocol_getMethodDescription(@protocol(Solid), expected, required, instance).types,
              list[0].types);
    CHECK(!protocol_getMethodDescription(@protocol(Solid), expected, !required, instance).name);
    free(list);
}

int main(void) {
    Protocol *shape = @protocol(Shape), *solid = @protocol(Solid);
    CHECK_STR(protocol_getName(solid), "Solid");
    CHECK(objc_getProtocol("Solid") == solid && !objc_getProtocol("Absent"));
    CHECK(protocol_isEqual(solid, solid) && !protocol_isEqual(solid, shape));
    CHECK(protocol_conformsToProtocol(solid, shape) && protocol_conformsToProtocol(solid, solid));
    CHECK(!protocol_conformsToProtocol(shape, solid));

    check_only_method(YES, YES, @selector(volume));
    check_only_method(NO, YES, @selector(roll));
    check_only_method(NO, NO, @selector(stack));
    CHECK_STR(protocol_getMethodDescription(solid, @selector(unit), YES, NO).types, "@16@0:8");

#ifdef ABI_APPLE
    // Look-ups search adopted protocols; lists do not.
    CHECK_STR(protocol_getMethodDescription(solid, @selector(area), YES, YES).types, "d16@0:8");
    CHECK_STR(property_getName(protocol_getProperty(solid, "sides", YES, YES)), "sides");
#else
    CHECK_STR(property_getName(protocol_getProperty(shape, "sides", YES, YES)), "sides");
#endif
    CHECK_EQ(protocol_copyPropertyList2(solid, NULL, YES, YES), NULL);

    unsigned count;
    objc_property_t *properties = protocol_copyPropertyList2(solid, &count, YES, NO);
    CHECK(count == 1 && properties[0] == protocol_getProperty(solid, "dimensions", YES, NO));
    free(properties);

    Protocol **all = objc_copyProtocolList(&count);
    int found = 0;
    for (unsigned i = 0; i < count; i++) found += all[i] == shape || all[i] == solid;
    CHECK(found == 2 && !all[count]);
    free(all);
}
