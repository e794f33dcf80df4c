// @synchronized and exceptions.
#include "fixtures.h"
#include "row.h"

static void synchronize(long count) {
    Plain *object = [Plain new];
    for (long i = 0; i < count; i++) {
        @synchronized(object) {
            object->value++;
        }
    }
    CHECK(object->value == count);
    RELEASE(object);
}

ROW(core, synchronized, "`@synchronized`") { time_on_one_thread(synchronize, count); }

ROW(core, synchronized_threads, "`@synchronized` on two threads, own objects") {
    time_on_two_threads(synchronize, count);
}

__attribute__((noinline)) static void throw_object(id object) {
    (void)object; // GCC does not count throwing as a use.
    @throw object;
}

ROW(core, throw_catch, "throw and catch") {
    Plain *thrown = [Plain new];
    start_clock();
    for (long i = 0; i < count; i++) {
        @try {
            throw_object(thrown);
        } @catch (Plain *caught) {
            caught->value++;
        }
    }
    stop_clock(count);
    CHECK(thrown->value == count);
    RELEASE(thrown);
}
