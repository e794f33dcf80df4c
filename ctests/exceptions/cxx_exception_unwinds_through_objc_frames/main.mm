#include "events.h"
#include <exception>
#include <objc/objc-sync.h>

extern "C" void through_finally(id lock, void (*body)(void));
extern "C" void swallow(void (*body)(void));

struct Failure {
    int code;
    ~Failure() { note("destroyed"); }
};

static void fail() { throw Failure{7}; }

int main() {
    id lock = [NSObject new];
    for (int round = 0; round < 3; round++) {
        try {
            through_finally(lock, fail);
        } catch (const Failure &failure) {
            note(failure.code == 7 ? "caught" : "garbled");
        }
        CHECK_EVENTS("finally caught destroyed");
        CHECK_EQ(objc_sync_exit(lock), OBJC_SYNC_NOT_OWNING_THREAD_ERROR);

        swallow(fail);
        CHECK_EVENTS("swallowed destroyed");
        CHECK(!std::current_exception());
    }
}
