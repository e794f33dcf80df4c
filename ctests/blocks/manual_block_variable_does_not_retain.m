#include "counted.h"
#include <Block.h>

int main(void) {
    __block Counted *object = [Counted new];
    long (^count)(void) = Block_copy(^{ return (long)[object retainCount]; });
    CHECK_EQ(count(), 1);
    Block_release(count);
    CHECK_EQ(live_objects(), 1);
}
