#include "check.h"
#include <Block.h>

static int alive;

// Notices a copy made with memcpy.
struct Anchored {
    const Anchored *address = this;
    Anchored() { alive++; }
    Anchored(const Anchored &) { alive++; }
    ~Anchored() { alive--; }
    bool is_in_place() const { return address == this; }
};

int main() {
    bool (^heap)(void);
    {
        Anchored captured;
        __block Anchored shared;
        heap = Block_copy(^bool { return captured.is_in_place() && shared.is_in_place(); });
    }
    CHECK_EQ(alive, 2);
    CHECK(heap());
    Block_release(heap);
    CHECK_EQ(alive, 0);
}
