#include "check.h"
#include <objc/objc-arc.h>

@interface SmallNumber : NSObject
@end
@implementation SmallNumber
- (long)value { return (intptr_t)self >> OBJC_SMALL_OBJECT_SHIFT; }
@end

int main(void) {
    const uintptr_t tag = 5;
    CHECK(objc_registerSmallObjectClass_np([SmallNumber class], tag));
    CHECK(!objc_registerSmallObjectClass_np([NSObject class], tag));
    CHECK(!objc_registerSmallObjectClass_np([NSObject class], OBJC_SMALL_OBJECT_MASK + 1));

    id number = (id)(42 << OBJC_SMALL_OBJECT_SHIFT | tag), weak;
    CHECK_EQ(object_getClass(number), [SmallNumber class]);
    CHECK([number value] == 42 && [number value] == 42);
    CHECK_EQ(objc_retain(number), number);
    objc_release(number);
    objc_initWeak(&weak, number);
    objc_release(number);
    CHECK_EQ(objc_loadWeakRetained(&weak), number);
}
