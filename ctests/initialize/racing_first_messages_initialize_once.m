#include "classes.h"
#include "threading.h"
#include <objc/objc-sync.h>

enum { CLASSES = 400, THREADS = 4 };

static Class classes[CLASSES];
static int initializations[CLASSES];
static id shared;

static void lock_and_associate(id value) {
    @synchronized(shared) {
#ifdef ABI_GCC
        [value self];
#else
        objc_setAssociatedObject(shared, &shared, value, OBJC_ASSOCIATION_RETAIN);
#endif
    }
}

static void initialize(Class self, SEL cmd UNUSED) {
    int index = class_getVersion(self);
    increment(&initializations[index]);
    // Only ever towards lower numbers: a cycle between threads would be the program's own deadlock.
    [classes[index / 2] self];
    sched_yield();
    lock_and_associate(shared);
}

static void send_first_messages(int thread) {
    for (int step = 0; step < CLASSES; step++) {
        int index = thread % 2 ? step : CLASSES - 1 - step;
        id object = [classes[index] new];
        CHECK_EQ(load(&initializations[index]), 1);
        lock_and_associate(object);
        [object release];
    }
}

int main(void) {
    shared = [NSObject new];
    for (int i = 0; i < CLASSES; i++) {
        classes[i] = make_class(i % 4 ? classes[i - 1] : root_class(), numbered("Fresh", i));
        class_setVersion(classes[i], i);
        class_addMethod(object_getClass(classes[i]), @selector(initialize), CAST(IMP, initialize), "v@:");
    }
    run_workers(THREADS, send_first_messages);
    for (int i = 0; i < CLASSES; i++) CHECK_EQ(initializations[i], 1);
}
