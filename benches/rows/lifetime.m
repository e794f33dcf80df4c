// Allocation, counts and pools. Rows call the entry points that ARC calls, since clang would delete
// balanced pairs from ARC source.
#include "fixtures.h"
#include "row.h"

// The timed objects override nothing, so an untimed one shows that a last release deallocates.
static void check_last_release(id mortal) {
    long before = deaths;
    RELEASE(mortal);
    CHECK(deaths == before + 1);
}

ROW(core, alloc, "alloc, init, release") {
    long fresh = 0;
    start_clock();
    for (long i = 0; i < count; i++) {
        Plain *object = [[Plain alloc] init];
        fresh += object->value++ == 0;
        RELEASE(object);
    }
    stop_clock(count);
    CHECK(fresh == count);
    check_last_release([[Mortal alloc] init]);
}

ROW(core, alloc_many, "alloc, init, release, 100,000 at a time") {
    enum { LIVE = 100000 };
    static Plain *objects[LIVE];
    long made = 0, intact = 0;
    start_clock();
    for (; made < count; made += LIVE) {
        for (long i = 0; i < LIVE; i++) {
            objects[i] = [[Plain alloc] init];
            objects[i]->value += i;
        }
        for (long i = 0; i < LIVE; i++) {
            intact += objects[i]->value == i;
            RELEASE(objects[i]);
        }
    }
    stop_clock(made);
    CHECK(intact == made);
}

#if HAS_ARC
ROW(core, retain_release, "retain and release") {
    id object = [Mortal new];
    start_clock();
    for (long i = 0; i < count; i++) objc_release(objc_retain(object));
    stop_clock(count);
    check_last_release(object);
}

ROW(core, autorelease, "retain, autorelease, drain") {
    // Distinct objects, as in a real pool: repeats of one could be merged into a single entry.
    enum { PER_POOL = 100 };
    id objects[PER_POOL];
    for (int i = 0; i < PER_POOL; i++) objects[i] = [Mortal new];
    long done = 0;
    start_clock();
    for (; done < count; done += PER_POOL) {
        void *pool = objc_autoreleasePoolPush();
        for (int i = 0; i < PER_POOL; i++) objc_autorelease(objc_retain(objects[i]));
        objc_autoreleasePoolPop(pool);
    }
    stop_clock(done);
    for (int i = 0; i < PER_POOL; i++) check_last_release(objects[i]);
}
#endif
