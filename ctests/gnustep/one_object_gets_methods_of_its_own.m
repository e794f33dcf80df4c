#include "classes.h"
#include "counted.h"

int main(void) {
    id special = [Counted new], plain = [Counted new];
    CHECK(object_addMethod_np(special, @selector(answer), ONE, INT_GETTER));
    CHECK_EQ(send_int(special, @selector(answer)), 1);
    CHECK_EQ(object_replaceMethod_np(special, @selector(answer), TWO, INT_GETTER), ONE);
    CHECK_EQ(send_int(special, @selector(answer)), 2);

    CHECK_EQ(object_getClass(special), [Counted class]);
    CHECK(![plain respondsToSelector:@selector(answer)]);
    [special release];
    CHECK_EQ(deallocations(), 1);
}
