// arc
#include "check.h"

@interface Lamp : NSObject
@property(nonatomic, getter=isOn, setter=turn:) int on;
@property(class, readonly) int wattage;
@end
@implementation Lamp
+ (int)wattage { return 60; }
@end

@interface Lamp (Dimming)
@property(readonly) float level;
@end
@implementation Lamp (Dimming)
- (float)level { return 1; }
@end

int main(void) {
    objc_property_t on = class_getProperty([Lamp class], "on");
    const objc_property_attribute_t expected[] = {
        {"T", "i"}, {"N", ""}, {"G", "isOn"}, {"S", "turn:"}, {"V", "_on"}};
    unsigned count;
    objc_property_attribute_t *attributes = property_copyAttributeList(on, &count);
    CHECK_EQ(count, COUNT_OF(expected));
    for (unsigned i = 0; i < count; i++) {
        CHECK_STR(attributes[i].name, expected[i].name);
        CHECK_STR(attributes[i].value, expected[i].value);
        CHECK_COPIED_STR(property_copyAttributeValue(on, expected[i].name), expected[i].value);
    }
    CHECK_EQ(attributes[count].name, NULL);
    free(attributes);
    CHECK_EQ(property_copyAttributeValue(on, "R"), NULL);

    CHECK_STR(property_getAttributes(class_getProperty([Lamp class], "level")), "Tf,R");
    CHECK_STR(property_getAttributes(class_getProperty(objc_getMetaClass("Lamp"), "wattage")), "Ti,R");
    CHECK_EQ(class_getProperty([Lamp class], "wattage"), NULL);
}
