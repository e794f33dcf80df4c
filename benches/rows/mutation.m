// Making and changing classes while the program runs.
#include "fixtures.h"
#include "row.h"

FIXED_ROW(core, make_class, 500, "make a class of 10 methods and send once") {
    Name *names = numbered_names("Made", count);
    [make_digits_class("WarmUp") class];
    long total = 0;
    start_clock();
    for (long i = 0; i < count; i++) {
        id object = class_createInstance(make_digits_class(names[i].text), 0);
        total += [object digit7];
        object_dispose(object);
    }
    stop_clock(count);
    CHECK(total == 7 * count);
}

#if HAS_SET_IMPLEMENTATION
enum { SUBCLASSES = 200 };

static id heirs[SUBCLASSES];
static Method swizzled;
static IMP returning[2];

static long send_to_heirs(void) {
    long total = 0;
    for (int i = 0; i < SUBCLASSES; i++) total += [heirs[i] digit0];
    return total;
}

static void prepare_warm_heirs(void) {
    if (!swizzled) {
        Class parent = [make_digits_class("Swizzled") class];
        swizzled = class_getInstanceMethod(parent, @selector(digit0));
        returning[0] = class_getMethodImplementation(parent, @selector(digit0));
        returning[1] = class_getMethodImplementation(parent, @selector(digit1));
        Name *names = numbered_names("Heir", SUBCLASSES);
        for (int i = 0; i < SUBCLASSES; i++) {
            Class heir = objc_allocateClassPair(parent, names[i].text, 0);
            objc_registerClassPair(heir);
            heirs[i] = [heir new];
        }
    }
    method_setImplementation(swizzled, returning[0]);
    CHECK(send_to_heirs() == 0);
}

ROW(extra, swizzle, "`method_setImplementation`, 200 warm subclasses") {
    prepare_warm_heirs();
    long right = 0;
    start_clock();
    for (long i = 0; i < count; i++)
        right += method_setImplementation(swizzled, returning[~i & 1]) == returning[i & 1];
    stop_clock(count);
    CHECK(right == count);
    method_setImplementation(swizzled, returning[1]);
    CHECK(send_to_heirs() == SUBCLASSES);
}

// A runtime that only invalidates in the row above pays for its refills here.
ROW(extra, swizzle_and_send, "the same, then a send to each subclass") {
    prepare_warm_heirs();
    start_clock();
    for (long i = 0; i < count; i++) {
        method_setImplementation(swizzled, returning[~i & 1]);
        CHECK(send_to_heirs() == (~i & 1) * SUBCLASSES);
    }
    stop_clock(count);
}
#endif
