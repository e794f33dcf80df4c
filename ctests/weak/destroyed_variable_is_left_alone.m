// abi: apple
#include "counted.h"
#include <objc/objc-arc.h>

int main(void) {
    id object = [Counted new], variable;
    objc_initWeak(&variable, object);
    objc_destroyWeak(&variable);
    CHECK_EQ(variable, object);

    // A variable that was still registered would become nil here.
    [object release];
    CHECK_EQ(live_objects(), 0);
    CHECK_EQ(variable, object);
}
