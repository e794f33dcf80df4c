#include "greeter.h"
#include "plugins.h"

// The overridden methods stay listed, newest first.
static void check_answers_count_down_from(int newest) {
    id object = [Greeter new];
    CHECK_EQ(send_int(object, @selector(answer)), newest);
    CHECK_EQ(send_int([Greeter class], @selector(answer)), newest);

    unsigned count;
    Method *methods = class_copyMethodList([Greeter class], &count);
    CHECK_EQ(count, newest + 1);
    for (int i = 0; i <= newest; i++) {
        CHECK_EQ(CAST(IntGetter, method_getImplementation(methods[i]))(object, @selector(answer)),
                 newest - i);
    }
    free(methods);
}

int main(void) {
    check_answers_count_down_from(2);
    open_plugin("./plugin_third.so");
    check_answers_count_down_from(3);
    CHECK([Greeter conformsToProtocol:objc_getProtocol("Late")]);
}
