// abi: apple
#include "counted.h"
#include "errors.h"
#include "threading.h"
#include <exception>

static std::exception_ptr pending;

int main() {
    on_another_thread(^{
        try {
            throw_object([[Counted new] autorelease]);
        } catch (...) {
            pending = std::current_exception();
        }
    });
    @try {
        std::rethrow_exception(pending);
    } @catch (Counted *caught) {
        [caught checkAlive];
    }
    CHECK_EQ(live_objects(), 1);
    pending = nullptr;
    CHECK_EQ(live_objects(), 0);
}
