// Weak references, associations and atomic properties.
#include "fixtures.h"
#include "row.h"

#if HAS_ARC
static void load_weak(long count) {
    id object = [Plain new], weak;
    objc_initWeak(&weak, object);
    long right = 0;
    for (long i = 0; i < count; i++) {
        id loaded = objc_loadWeakRetained(&weak);
        right += loaded == object;
        objc_release(loaded);
    }
    objc_release(object);
    CHECK(right == count && !objc_loadWeakRetained(&weak));
    objc_destroyWeak(&weak);
}

ROW(core, weak_load, "weak load and release") { time_on_one_thread(load_weak, count); }

ROW(core, weak_load_threads, "weak load and release on two threads, own objects") {
    time_on_two_threads(load_weak, count);
}

static void outlive_object(id *weak) {
    id object = [[Plain alloc] init];
    CHECK(objc_initWeak(weak, object) == object);
    objc_release(object);
}

ROW(core, weak_lifetime, "alloc, weak reference, release, destroy it") {
    id weak;
    start_clock();
    for (long i = 0; i < count; i++) {
        outlive_object(&weak);
        objc_destroyWeak(&weak);
    }
    stop_clock(count);
    outlive_object(&weak);
    CHECK(!objc_loadWeakRetained(&weak));
    objc_destroyWeak(&weak);
}

static char key;

ROW(core, association_get, "get an association") {
    id owner = [Plain new], value = [Plain new];
    objc_setAssociatedObject(owner, &key, value, OBJC_ASSOCIATION_RETAIN_NONATOMIC);
    // Some runtimes autorelease what they return, so each gets a pool and pays for draining it.
    enum { PER_POOL = 1000 };
    long done = 0, right = 0;
    start_clock();
    for (; done < count; done += PER_POOL) {
        void *pool = objc_autoreleasePoolPush();
        for (int i = 0; i < PER_POOL; i++) right += objc_getAssociatedObject(owner, &key) == value;
        objc_autoreleasePoolPop(pool);
    }
    stop_clock(done);
    CHECK(right == done);
    objc_release(owner);
    objc_release(value);
}

static void associate_with_new_objects(long count) {
    id value = [Mortal new];
    long before = deaths;
    for (long i = 0; i < count; i++) {
        id owner = [[Plain alloc] init];
        objc_setAssociatedObject(owner, &key, value, OBJC_ASSOCIATION_RETAIN_NONATOMIC);
        if (i == count - 1) { // Leaves the last owner holding the only reference.
            objc_release(value);
            CHECK(deaths == before);
        }
        objc_release(owner);
    }
    CHECK(deaths == before + 1);
}

ROW(core, association_set, "alloc, set an association, release") {
    time_on_one_thread(associate_with_new_objects, count);
}

ROW(core, association_set_threads, "alloc, set an association, release on two threads") {
    time_on_two_threads(associate_with_new_objects, count);
}

@interface Holder : Root
@property(atomic, retain) id held;
@end

@implementation Holder
@end

ROW(core, atomic_property, "atomic property set and get") {
    enum { PER_POOL = 100 };
    Holder *holder = [Holder new];
    id values[2] = {[Mortal new], [Mortal new]}; // Two, as setting the same value again may be skipped.
    long done = 0, right = 0, before = deaths;
    start_clock();
    for (; done < count; done += PER_POOL) {
        void *pool = objc_autoreleasePoolPush();
        for (int i = 0; i < PER_POOL; i++) {
            holder.held = values[i & 1];
            right += holder.held == values[i & 1];
        }
        objc_autoreleasePoolPop(pool);
    }
    stop_clock(done);
    holder.held = nil;
    objc_release(holder);
    objc_release(values[0]);
    objc_release(values[1]);
    CHECK(right == done && deaths == before + 2);
}
#endif
