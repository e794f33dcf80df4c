// not-under: asan (its allocator's locks do not survive fork)
#include "atomic_holder.h"
#include "classes.h"
#include "forking.h"
#include "threading.h"
#ifndef ABI_GCC
#include <objc/objc-arc.h>
#endif

static Holder *holder;
static Class busy;
static int finished;

static void use_every_lock(Class cls, int round) {
    id object = [cls new];
    class_replaceMethod(cls, numbered_selector(round % 64), ONE, INT_GETTER);
    CHECK_EQ(send_int(object, numbered_selector(round % 64)), 1);
    @synchronized(object) {
        holder.value = object;
        IN_POOL(CHECK(holder.value));
    }
#ifndef ABI_GCC
    id weak;
    objc_setAssociatedObject(holder, &holder, object, OBJC_ASSOCIATION_RETAIN);
    objc_initWeak(&weak, holder);
    IN_POOL(CHECK_EQ(objc_loadWeak(&weak), holder));
    objc_destroyWeak(&weak);
    imp_removeBlock(imp_implementationWithBlock(^{ return round; }));
#endif
    [object release];
}

static void fork_and_work(void) {
    pid_t child = fork();
    if (child == 0) {
        alarm(20);
        Class fresh = make_class(root_class(), "BornInTheChild");
        for (int round = 0; round < 64; round++) use_every_lock(fresh, round);
        _exit(0);
    }
    CHECK_EQ(status_of(child), 0);
}

static void fork_or_work(int index) {
    if (index == 0) {
        for (int i = 0; i < 30; i++) fork_and_work();
        increment(&finished);
    }
    for (int round = 0; !load(&finished); round++) use_every_lock(busy, round);
}

int main(void) {
    holder = [Holder new];
    busy = make_class(root_class(), "Busy");
    use_every_lock(busy, 0);
    run_workers(3, fork_or_work);
}
