// A swizzled method calls the original by its own name. If that still led to itself, it would run twice.
#include "classes.h"
#include "threading.h"

enum { ROUNDS = 100, SUBCLASSES = 1000 };

static Class base;
static id object;
static SEL firsts[ROUNDS], seconds[ROUNDS];
static int warm[ROUNDS];

static void exchange(int round) {
    Method first = class_getInstanceMethod(base, firsts[round]);
    Method second = class_getInstanceMethod(base, seconds[round]);
    wait_for(&warm[round]);
    method_exchangeImplementations(first, second);
}

static void watch(int round) {
    CHECK(send_int(object, firsts[round]) == 1 && send_int(object, seconds[round]) == 2);
    increment(&warm[round]);
    for (int sends = 1; send_int(object, firsts[round]) == 1; sends++)
        if (sends % 10000 == 0) sched_yield();
    CHECK_EQ(send_int(object, seconds[round]), 1);
}

static void exchange_or_watch(int index) {
    for (int round = 0; round < ROUNDS; round++) (index ? watch : exchange)(round);
}

int main(void) {
    base = make_class(root_class(), "Base");
    // Visiting these keeps the two halves of an exchange apart.
    for (int i = 0; i < SUBCLASSES; i++) make_class(base, numbered("Heir", i));
    for (int round = 0; round < ROUNDS; round++) {
        class_addMethod(base, firsts[round] = numbered_selector(2 * round), ONE, INT_GETTER);
        class_addMethod(base, seconds[round] = numbered_selector(2 * round + 1), TWO, INT_GETTER);
    }
    object = send_object((id)base, "new");
    run_workers(2, exchange_or_watch);
}
