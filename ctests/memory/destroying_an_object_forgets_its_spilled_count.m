#include "check.h"

static void retain_until_it_spills(id object) {
    for (int i = 0; i < 100000; i++) [object retain];
    CHECK_EQ([object retainCount], 100001);
}

int main(void) {
    _Alignas(16) char bytes[16];
    for (int life = 0; life < 2; life++) {
        memset(bytes, 0, sizeof bytes);
        id object = objc_constructInstance([NSObject class], bytes);
        retain_until_it_spills(object);
        objc_destructInstance(object);
    }
}
