// arc
// flags: -fobjc-arc-exceptions
#include "counted.h"
#include "errors.h"

static NOINLINE void hold_and_throw(void) {
    __attribute__((objc_precise_lifetime)) Counted *local = [Counted new];
    __weak Counted *weak = local;
    throw_object([Error new]);
    [weak checkAlive];
}

int main(void) {
    @try {
        hold_and_throw();
    } @catch (Error *error) {
        note(deallocations() == 1 ? "released" : "leaked");
    }
    CHECK_EVENTS("released");
}
