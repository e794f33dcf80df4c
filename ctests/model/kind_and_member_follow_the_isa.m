#include "person.h"

int main(void) {
    // The root metaclass inherits from NSObject, which makes every class a kind of NSObject.
    CHECK([(id)[NSObject class] isKindOfClass:[NSObject class]]);
    CHECK(![(id)[NSObject class] isMemberOfClass:[NSObject class]]);
    CHECK(![(id)[Person class] isKindOfClass:[Person class]]);
    CHECK(![(id)[Person class] isMemberOfClass:[Person class]]);
    CHECK([(id)[Person class] isMemberOfClass:objc_getMetaClass("Person")]);

    Person *person = [Person new];
    Teacher *teacher = [Teacher new];
    CHECK([person isKindOfClass:[Person class]] && [person isMemberOfClass:[Person class]]);
    CHECK([teacher isKindOfClass:[Person class]] && ![teacher isMemberOfClass:[Person class]]);
    CHECK(![person isKindOfClass:[Teacher class]]);
    CHECK([Teacher isSubclassOfClass:[Person class]] && [Person isSubclassOfClass:[Person class]]);
    CHECK(![Person isSubclassOfClass:[Teacher class]]);
}
