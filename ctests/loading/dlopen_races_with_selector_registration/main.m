#include "classes.h"
#include "plugins.h"
#include "threading.h"

static SEL registered[300];
static void *plugins[2];
static int opened;

int main(void) {
    run_threads(3, ^(int index) {
        if (index < 2) {
            plugins[index] = open_plugin(index ? "./plugin_two.so" : "./plugin_one.so");
            increment(&opened);
            return;
        }
        for (int i = 0; i < 300 || load(&opened) < 2; i++) {
            SEL selector = numbered_selector(i);
            if (i < 300) registered[i] = selector;
        }
    });
    for (int i = 100; i < 300; i++) {
        SEL (*selector_at)(int) = find_symbol(plugins[i / 100 - 1], "selector_at");
        CHECK_EQ(selector_at(i % 100), registered[i]);
    }
}
