#include "classes.h"
#include "plugins.h"
#include "threading.h"

static SEL registered[300];
static void *plugins[2];
static int opened;

static void open_or_register(int index) {
    if (index < 2) {
        plugins[index] = open_plugin(index ? "./plugin_two.so" : "./plugin_one.so");
        increment(&opened);
        return;
    }
    for (int i = 0; i < 300 || load(&opened) < 2; i++) {
        SEL selector = numbered_selector(i);
        if (i < 300) registered[i] = selector;
    }
}

int main(void) {
    run_workers(3, open_or_register);
    for (int i = 100; i < 300; i++) {
        SEL (*selector_at)(int) = find_symbol(plugins[i / 100 - 1], "selector_at");
        CHECK(same_selector(selector_at(i % 100), registered[i]));
    }
}
