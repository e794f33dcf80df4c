#include "person.h"
#include <objc/objc-abi.h>

int main(void) {
    id receivers[] = {
        [NSObject new], [Teacher new], [NSObject class], [Person class], objc_getMetaClass("Person"), nil};
    Class classes[] = {[NSObject class], [Person class], [Teacher class], objc_getMetaClass("Person"), Nil};
    SEL selectors[] = {@selector(eat), @selector(run), @selector(self), NULL};

    for (size_t i = 0; i < COUNT_OF(receivers); i++) {
        id receiver = receivers[i];
        CHECK_EQ(objc_opt_self(receiver), receiver);
        CHECK_EQ(objc_opt_class(receiver), [receiver class]);
        for (size_t c = 0; c < COUNT_OF(classes); c++) {
            CHECK_EQ(objc_opt_isKindOfClass(receiver, classes[c]), [receiver isKindOfClass:classes[c]]);
        }
        for (size_t s = 0; s < COUNT_OF(selectors); s++) {
            CHECK_EQ(objc_opt_respondsToSelector(receiver, selectors[s]),
                     [receiver respondsToSelector:selectors[s]]);
        }
    }
    CHECK(objc_opt_isKindOfClass(objc_opt_new([Teacher class]), [Person class]));
    CHECK(!objc_opt_new(Nil) && !objc_alloc(Nil) && !objc_allocWithZone(Nil) && !objc_alloc_init(Nil));
}
