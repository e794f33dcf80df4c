// flags: -std=c++17
#include "errors.h"
#include "threading.h"
#include <exception>

static NOINLINE void rethrow_twice(void (*leave)()) {
    @try {
        leave();
    } @catch (...) {
        note("caught");
        @throw;
    } @finally {
        note("finally");
    }
}

struct Thrown {
    int value;
};

static void check_arrives(void (*leave)()) {
    try {
        rethrow_twice(leave);
    } catch (Thrown &thrown) {
        CHECK_EQ(thrown.value, 7);
        note("arrived");
    }
    CHECK_EVENTS("caught finally arrived");
    CHECK_EQ(std::uncaught_exceptions(), 0);
    CHECK(!std::current_exception());
}

int main() {
    check_arrives([] { throw Thrown{7}; });
    check_arrives([] { std::rethrow_exception(std::make_exception_ptr(Thrown{7})); });

    on_another_thread(^{ rethrow_twice([] { pthread_exit(nullptr); }); });
    CHECK_EVENTS("caught finally");
}
