// abi: apple gnustep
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

int main(void) {
    void *one = open_plugin("./plugin_one.so"), *two = open_plugin("./plugin_two.so");
    CHECK(answer_of(one) == 1 && answer_of(two) == 2);

    CHECK_EQ(dlclose(one), 0);
    CHECK_EQ(answer_of(two), 2);
    CHECK_STR(sel_getName(sel_registerName("answer")), "answer");

    // Whatever is still registered must still be mapped.
    Class *classes = objc_copyClassList(NULL);
    for (Class *cls = classes; *cls; cls++) {
        CHECK(*class_getName(*cls));
        free(class_copyMethodList(*cls, NULL));
    }
    free(classes);
    class_addMethod([NSObject class], @selector(answer), THREE, INT_GETTER);
    int by_name = send_int([objc_getClass("Twin") new], @selector(answer));
    CHECK(by_name == 1 || by_name == 2);
}
