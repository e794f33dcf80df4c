#include "check.h"
#include <objc/NSString.h>
#include <objc/objc-arc.h>

int main(void) {
    static char key;
    id literal = @"immortal", weak;
    objc_initWeak(&weak, literal);
    objc_setAssociatedObject(literal, &key, literal, OBJC_ASSOCIATION_RETAIN_NONATOMIC);
    for (int i = 0; i < 10; i++) objc_release(literal);
    CHECK_EQ(objc_loadWeakRetained(&weak), literal);
    CHECK_EQ(objc_getAssociatedObject(literal, &key), literal);
    CHECK_STR([literal UTF8String], "immortal");
}
