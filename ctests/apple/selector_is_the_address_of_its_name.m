#include "check.h"
#include <objc/objc-internal.h>

int main(void) {
    CHECK_EQ(sel_getName(@selector(compiled)), @selector(compiled));
    CHECK_EQ(sel_lookUpByName("compiled"), @selector(compiled));

    char name[] = "registeredLater";
    CHECK_EQ(sel_lookUpByName(name), NULL);
    SEL selector = sel_registerName(name);
    CHECK_EQ(sel_lookUpByName(name), selector);
    CHECK(sel_isMapped(selector) && !sel_isMapped((SEL)(void *)name) && !sel_isMapped(NULL));
}
