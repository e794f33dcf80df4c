#include "classes.h"
#include <objc/objc-abi.h>

static long sentinel(SELF_AND_CMD) { return 1; }

// Each case gets its own classes, so that no earlier override has closed the shortcut.
static void check_override(SEL selector, bool on_class, long (^call)(id object)) {
    static int cases;
    Class base = make_class(root_class(), numbered("Base", ++cases));
    id object = [make_class(base, numbered("Derived", cases)) new];
    CHECK(call(object) != 1);
    class_addMethod(on_class ? object_getClass(base) : base, selector, CAST(IMP, sentinel), "");
    CHECK_EQ(call(object), 1);
}

int main(void) {
    check_override(@selector(self), false, ^(id object) { return (long)objc_opt_self(object); });
    check_override(@selector(class), false, ^(id object) { return (long)objc_opt_class(object); });
    check_override(@selector(new), true, ^(id object) { return (long)objc_opt_new([object class]); });
    check_override(@selector(alloc), true, ^(id object) { return (long)objc_alloc([object class]); });
    check_override(@selector(allocWithZone:), true, ^(id object) {
        return (long)objc_allocWithZone([object class]);
    });
    check_override(@selector(init), false, ^(id object) { return (long)objc_alloc_init([object class]); });
    check_override(@selector(isKindOfClass:), false, ^(id object) {
        return (long)objc_opt_isKindOfClass(object, Nil);
    });
    check_override(@selector(isKindOfClass:), true, ^(id object) {
        return (long)objc_opt_isKindOfClass([object class], Nil);
    });
    check_override(@selector(respondsToSelector:), false, ^(id object) {
        return (long)objc_opt_respondsToSelector(object, @selector(absent));
    });
}
