#include "errors.h"
#include "threading.h"

static void throw_and_count(int index UNUSED) {
    id mine = [Error new];
    int arrivals = 0;
    for (int round = 0; round < 2000; round++) {
        @try {
            @try {
                throw_object(mine);
            } @catch (...) {
                sched_yield();
                @throw;
            }
        } @catch (Error *caught) {
            arrivals += caught == mine;
        }
    }
    CHECK_EQ(arrivals, 2000);
}

int main(void) {
    run_workers(4, throw_and_count);
}
