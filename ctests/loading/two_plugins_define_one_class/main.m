// stderr: Twin
// stderr: plugin_one.so
// stderr: plugin_two.so
#include "classes.h"
#include "plugins.h"

static int answer_of(void *plugin) {
    id twin = ((id(*)(void))find_symbol(plugin, "make_twin"))();
    int answer = send_int(twin, @selector(answer));
    [twin release];
    return answer;
}

// GCC's code finds a class by name at each send, so there the second plug-in gets the first one's.
#ifdef ABI_GCC
enum { SECOND_ANSWER = 1 };
#else
enum { SECOND_ANSWER = 2 };
#endif

int main(void) {
    void *one = open_plugin("./plugin_one.so"), *two = open_plugin("./plugin_two.so");
    CHECK(answer_of(one) == 1 && answer_of(two) == SECOND_ANSWER);

    CHECK_EQ(dlclose(one), 0);
    CHECK_EQ(answer_of(two), SECOND_ANSWER);
    CHECK_STR(sel_getName(sel_registerName("answer")), "answer");

    // Whatever is still registered must still be mapped.
    Class classes[64];
    int count = objc_getClassList(classes, COUNT_OF(classes));
    CHECK_BELOW(count, COUNT_OF(classes));
    for (int i = 0; i < count; i++) {
        CHECK(*class_getName(classes[i]));
        free(class_copyMethodList(classes[i], NULL));
    }
    class_addMethod([NSObject class], @selector(answer), THREE, INT_GETTER);
    int by_name = send_int([objc_getClass("Twin") new], @selector(answer));
    CHECK(by_name == 1 || by_name == 2);
}
