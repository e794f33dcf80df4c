// The kinds of work that the threads mix. Each checks its own results.
#pragma once

#include "counted.h"
#include "forking.h"
#include "fresh_plugins.h"
#include "threading.h"
#ifndef ABI_GCC
#include <objc/objc-arc.h>
#endif

enum { THREADS = 8, SLOTS = 16, CLASSES = 8 };

// A chain of subclasses and an instance of each. Every thread sends every selector, but only thread N
// changes selector N, and so knows what that one must answer.
static Class classes[CLASSES];
static id instances[CLASSES];
static SEL selectors[THREADS];

static void set_up_work(void) {
    for (int i = 0; i < CLASSES; i++) {
        classes[i] = make_class(i ? classes[i - 1] : [Counted class], numbered("Level", i));
        instances[i] = [classes[i] new];
    }
    for (int i = 0; i < THREADS; i++) {
        selectors[i] = numbered_selector(i);
        class_addMethod(classes[0], selectors[i], ONE, INT_GETTER);
    }
}

static void send(int thread UNUSED, unsigned choice) {
    id object = [classes[choice % CLASSES] new];
    for (int i = 0; i < THREADS; i++) {
        int answer = send_int(object, selectors[i]);
        CHECK(answer == 1 || answer == 2);
    }
    [object release];
}

static void swizzle(int thread, unsigned choice) {
    SEL own = selectors[thread];
    int before = send_int(instances[0], own);
    IMP next = before == 1 ? TWO : ONE;
    IMP previous = choice % 2 ? class_replaceMethod(classes[0], own, next, INT_GETTER)
                              : method_setImplementation(class_getInstanceMethod(classes[0], own), next);
    CHECK_EQ(previous, before == 1 ? ONE : TWO);
    for (int i = 0; i < CLASSES; i++) CHECK_EQ(send_int(instances[i], own), 3 - before);
}

static void synchronize(int thread, unsigned choice) {
    static volatile int owners[CLASSES];
    int index = choice % CLASSES;
    @synchronized(instances[index]) {
        CHECK_EQ(owners[index], 0);
        owners[index] = 1 + thread;
        send(thread, choice);
        CHECK_EQ(owners[index], 1 + thread);
        owners[index] = 0;
    }
}

#ifndef ABI_GCC
static void refer_weakly(int thread UNUSED, unsigned choice) {
    static id shared[SLOTS];
    id object = [Counted new], own;
    objc_initWeak(&own, object);
    objc_storeWeak(&shared[choice % SLOTS], object);
    for (int i = 0; i < SLOTS; i++) {
        id other = objc_loadWeakRetained(&shared[i]);
        [other checkAlive];
        objc_release(other);
    }
    IN_POOL(CHECK_EQ(objc_loadWeak(&own), object));
    objc_release(object);
    objc_destroyWeak(&own);

    // No other thread can keep this one alive.
    objc_initWeak(&own, object = [Counted new]);
    objc_release(object);
    CHECK_EQ(objc_loadWeakRetained(&own), nil);
    objc_destroyWeak(&own);
}

static void associate(int thread UNUSED, unsigned choice) {
    static char keys[SLOTS];
    id shared = instances[choice % CLASSES], owner = [Counted new], value = [Counted new];
    void *key = &keys[choice / CLASSES % SLOTS];
    objc_setAssociatedObject(owner, key, value, OBJC_ASSOCIATION_RETAIN_NONATOMIC);
    objc_setAssociatedObject(shared, key, owner, OBJC_ASSOCIATION_RETAIN);
    [value release];
    [owner release];
    @autoreleasepool {
        id latest = objc_getAssociatedObject(shared, key);
        id its_value = objc_getAssociatedObject(latest, key);
        CHECK(its_value);
        [its_value checkAlive];
    }
}
#endif

static int plugins_loaded;
void plugin_did_load(void) { increment(&plugins_loaded); }

static void use_plugin(int number) {
    void *plugin = open_plugin(plugin_path(number));
    id object = [objc_getClass(plugin_class_name(number)) new];
    CHECK_EQ(send_int(object, sel_registerName("answer")), 42);
    [object release];
    CHECK_EQ(dlclose(plugin), 0);
}

static void reopen_plugin(int thread UNUSED, unsigned choice UNUSED) { use_plugin(0); }

static void fork_and_work(int thread, unsigned choice) {
    pid_t child = fork();
    if (child == 0) {
        alarm(100);
        id fresh = [make_class(classes[CLASSES - 1], "BornInTheChild") new];
        @synchronized(fresh) {
            swizzle(thread, choice);
            CHECK_EQ(send_int(fresh, selectors[thread]), send_int(instances[0], selectors[thread]));
        }
#ifndef ABI_GCC
        refer_weakly(thread, choice);
        associate(thread, choice);
#endif
        _exit(0);
    }
    CHECK_EQ(status_of(child), 0);
}

static void check_every_object_dies(void) {
    for (int i = 0; i < CLASSES; i++) [instances[i] release];
    CHECK_EQ(live_objects(), 0);
}
