#include "classes.h"
#include "relay.h"

int main(void) {
    Class worker = make_class(root_class(), "Worker");
    class_addMethod(worker, @selector(answer), TWO, INT_GETTER);
    class_addMethod([Relay class], @selector(answer), CAST(IMP, _objc_msgForward), INT_GETTER);
    @autoreleasepool {
        CHECK_EQ(send_int(relay_to([worker new]), @selector(answer)), 2);
    }
    CHECK_EQ(relayed, 1);
}
