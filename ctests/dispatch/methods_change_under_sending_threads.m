#include "classes.h"
#include "footprint.h"
#include "threading.h"

enum { ROUNDS = 20000, ADDED = 2000 };

static Class base;
static id object;
static int finished;

static void change_methods(void) {
    long before = resident_bytes();
    for (int round = 0; round < ROUNDS; round++) {
        class_replaceMethod(base, @selector(answer), round % 2 ? TWO : ONE, INT_GETTER);
        CHECK_EQ(send_int(object, @selector(answer)), 1 + round % 2);

        SEL added = numbered_selector(round % ADDED);
        class_replaceMethod(base, added, round / ADDED % 2 ? TWO : ONE, INT_GETTER);
        CHECK_EQ(send_int(object, added), 1 + round / ADDED % 2);
    }
    CHECK_FLAT_SINCE(before);
    increment(&finished);
}

static void change_or_send(int index) {
    if (index == 0) change_methods();
    while (!load(&finished)) {
        int answer = send_int(object, @selector(answer));
        CHECK(answer == 1 || answer == 2);
        CHECK_EQ(send_int(object, @selector(steady)), 3);
    }
}

int main(void) {
    base = make_class(root_class(), "Base");
    class_addMethod(base, @selector(answer), ONE, INT_GETTER);
    class_addMethod(base, @selector(steady), THREE, INT_GETTER);
    object = [make_class(base, "Derived") new];

    run_workers(3, change_or_send);
}
