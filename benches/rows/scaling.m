// Rows whose count is the size of a structure. The driver runs each at its count and at ten times that.
#include "fixtures.h"
#include "row.h"

#if HAS_ARC
enum { CLASSES = 5000, METHODS = 10000, WEAK_REFERENCES = 100000, ASSOCIATIONS = 1000, POOLED = 1000000 };

// Reads do the same number of operations at either size, in random order.
enum { READS = 500000 };

static void *allocate(long count, size_t size) {
    void *memory = calloc(count, size);
    CHECK(memory);
    // Takes the page faults now, rather than while the clock runs.
    for (size_t at = 0; at < count * size; at += 4096) ((volatile char *)memory)[at] = 0;
    return memory;
}

FIXED_ROW(scaling, classes_make, CLASSES, "classes: make one and send to it") {
    start_clock();
    id *objects = instances_of_new_classes("Scaled", count);
    for (long i = 0; i < count; i++) CHECK([objects[i] digit1] == 1);
    stop_clock(count);
}

FIXED_ROW(scaling, classes_find, CLASSES, "classes: `objc_getClass`") {
    id *objects = instances_of_new_classes("Scaled", count);
    Name *names = numbered_names("Scaled", count);
    unsigned *order = random_indices(READS, count);
    start_clock();
    for (long i = 0; i < READS; i++)
        CHECK((Class)objc_getClass(names[order[i]].text) == object_getClass(objects[order[i]]));
    stop_clock(READS);
}

FIXED_ROW(scaling, classes_send, CLASSES, "classes: cached send") {
    id *objects = instances_of_new_classes("Scaled", count);
    unsigned *order = random_indices(READS, count);
    for (long i = 0; i < count; i++) CHECK([objects[i] digit1] == 1);
    start_clock();
    for (long i = 0; i < READS; i++) CHECK([objects[order[i]] digit1] == 1);
    stop_clock(READS);
}

static SEL own_selector(id self, SEL selector) {
    (void)self;
    return selector;
}

static SEL *new_selectors(long count) {
    Name *names = numbered_names("scaled", count);
    SEL *selectors = allocate(count, sizeof *selectors);
    for (long i = 0; i < count; i++) selectors[i] = sel_registerName(names[i].text);
    return selectors;
}

static void add_method(id object, SEL selector) {
    CHECK(class_addMethod(object_getClass(object), selector, (IMP)(void *)own_selector, ":@:"));
}

static void send_added(id object, SEL selector) { CHECK(SEND(SEL, object, selector) == selector); }

FIXED_ROW(scaling, methods_add, METHODS, "methods on a class: add one at a time") {
    id object = [Plain new];
    SEL *selectors = new_selectors(count);
    start_clock();
    for (long i = 0; i < count; i++) add_method(object, selectors[i]);
    stop_clock(count);
    for (long i = 0; i < count; i++) send_added(object, selectors[i]);
}

FIXED_ROW(scaling, methods_add_send, METHODS, "methods on a class: add one, then send it") {
    id object = [Plain new];
    SEL *selectors = new_selectors(count);
    start_clock();
    for (long i = 0; i < count; i++) {
        add_method(object, selectors[i]);
        send_added(object, selectors[i]);
    }
    stop_clock(count);
}

FIXED_ROW(scaling, methods_send, METHODS, "methods on a class: cached send") {
    id object = [Plain new];
    SEL *selectors = new_selectors(count);
    unsigned *order = random_indices(READS, count);
    for (long i = 0; i < count; i++) add_method(object, selectors[i]);
    for (long i = 0; i < count; i++) send_added(object, selectors[i]);
    start_clock();
    for (long i = 0; i < READS; i++) send_added(object, selectors[order[i]]);
    stop_clock(READS);
}

FIXED_ROW(scaling, weak_destroy, WEAK_REFERENCES, "weak references to an object: make and destroy") {
    id object = [Plain new], *weak = allocate(count, sizeof *weak);
    start_clock();
    for (long i = 0; i < count; i++) CHECK(objc_initWeak(&weak[i], object) == object);
    for (long i = 0; i < count; i++) objc_destroyWeak(&weak[i]);
    stop_clock(count);
}

FIXED_ROW(scaling, weak_clear, WEAK_REFERENCES, "weak references to an object: make and clear") {
    id object = [Plain new], *weak = allocate(count, sizeof *weak);
    start_clock();
    for (long i = 0; i < count; i++) CHECK(objc_initWeak(&weak[i], object) == object);
    objc_release(object);
    stop_clock(count);
    for (long i = 0; i < count; i++) CHECK(!objc_loadWeakRetained(&weak[i]));
}

static id new_owner(id value, long *keys, long count) {
    id owner = [Plain new];
    for (long i = 0; i < count; i++)
        objc_setAssociatedObject(owner, &keys[i], value, OBJC_ASSOCIATION_RETAIN_NONATOMIC);
    return owner;
}

FIXED_ROW(scaling, associations_set, ASSOCIATIONS, "associations on an object: set and drop") {
    enum { AT_LEAST = 100000 };
    id value = [Mortal new];
    long *keys = allocate(count, sizeof *keys), done = 0;
    start_clock();
    for (; done < AT_LEAST; done += count) objc_release(new_owner(value, keys, count));
    stop_clock(done);
    CHECK(deaths == 0);
    objc_release(value);
    CHECK(deaths == 1);
}

FIXED_ROW(scaling, associations_get, ASSOCIATIONS, "associations on an object: get") {
    long *keys = allocate(count, sizeof *keys);
    id value = [Plain new], owner = new_owner(value, keys, count);
    unsigned *order = random_indices(READS, count);
    void *pool = objc_autoreleasePoolPush();
    start_clock();
    for (long i = 0; i < READS; i++) CHECK(objc_getAssociatedObject(owner, &keys[order[i]]) == value);
    objc_autoreleasePoolPop(pool);
    stop_clock(READS);
}

FIXED_ROW(scaling, pool_drain, POOLED, "objects in a pool: alloc, autorelease, drain") {
    start_clock();
    void *pool = objc_autoreleasePoolPush();
    for (long i = 0; i < count; i++) objc_autorelease([[Mortal alloc] init]);
    CHECK(deaths == 0);
    objc_autoreleasePoolPop(pool);
    stop_clock(count);
    CHECK(deaths == count);
}
#endif
