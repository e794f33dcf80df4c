// arch: x86_64
#include "classes.h"

int main(void) {
    SEL any = sel_registerName("any");
    // More rounds than the x87 stack has slots, in case one is left behind or taken too many.
    for (int round = 0; round < 20; round++) {
        CHECK(CAST(long double (*)(id, SEL), objc_msgSend_fpret)(nil, any) == 0);
        CHECK(CAST(_Complex long double (*)(id, SEL), objc_msgSend_fp2ret)(nil, any) == 0);
    }
}
