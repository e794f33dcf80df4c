#include "threading.h"

struct Twins {
    volatile long first, second;

    explicit Twins(long value = 0) : first(value), second(value) {}
    Twins(const Twins &other) { *this = other; }
    Twins &operator=(const Twins &other) {
        first = other.first;
        if (first % 1024 == 1) sched_yield();
        second = other.second;
        return *this;
    }
};

@interface Holder : NSObject
@property(atomic) Twins twins;
@end
@implementation Holder
@end

int main() {
    Holder *holder = [Holder new];
    run_threads(4, ^(int index) {
        for (int round = 0; round < 30000; round++) {
            if (index % 2) holder.twins = Twins(round);
            Twins seen = holder.twins;
            CHECK_EQ(seen.first, seen.second);
        }
    });
    CHECK_EQ(holder.twins.first, 29999);
}
