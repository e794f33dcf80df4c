#include "fixtures.h"

#include "check.h"

@implementation Plain
@end

__thread long deaths;

@implementation Mortal
- (void)dealloc {
    deaths++;
    [super dealloc];
}
@end

Name *numbered_names(const char *prefix, long count) {
    Name *names = malloc(count * sizeof *names);
    CHECK(names);
    for (long i = 0; i < count; i++)
        CHECK(snprintf(names[i].text, NAME_SIZE, "%s%ld", prefix, i) < NAME_SIZE);
    return names;
}

unsigned *random_indices(long count, long limit) {
    unsigned short state[3] = {1, 2, 3};
    unsigned *indices = malloc(count * sizeof *indices);
    CHECK(indices);
    for (long i = 0; i < count; i++) indices[i] = nrand48(state) % limit;
    return indices;
}

// Lends its selectors and types, so that runtimes which dispatch on both see the compiler's own.
@interface DigitsTemplate : Root
@end

@implementation DigitsTemplate
- (long)digit0 { return 0; }
- (long)digit1 { return 1; }
- (long)digit2 { return 2; }
- (long)digit3 { return 3; }
- (long)digit4 { return 4; }
- (long)digit5 { return 5; }
- (long)digit6 { return 6; }
- (long)digit7 { return 7; }
- (long)digit8 { return 8; }
- (long)digit9 { return 9; }
@end

static Class root;
static struct {
    SEL name;
    IMP imp;
    const char *types;
} digits[METHODS_PER_CLASS];

static void read_template(void) {
    root = [Root class];
    Class template = [DigitsTemplate class];
    Name *names = numbered_names("digit", METHODS_PER_CLASS);
    for (int i = 0; i < METHODS_PER_CLASS; i++) {
        Method method = class_getInstanceMethod(template, sel_registerName(names[i].text));
        digits[i].name = method_getName(method);
        digits[i].imp = class_getMethodImplementation(template, digits[i].name);
        digits[i].types = method_getTypeEncoding(method);
    }
    free(names);
}

Class make_digits_class(const char *name) {
    if (!root) read_template();
    Class made = objc_allocateClassPair(root, name, 0);
    CHECK(made);
    for (int i = 0; i < METHODS_PER_CLASS; i++)
        CHECK(class_addMethod(made, digits[i].name, digits[i].imp, digits[i].types));
    objc_registerClassPair(made);
    return made;
}

id *instances_of_new_classes(const char *prefix, long count) {
    Name *names = numbered_names(prefix, count); // Never freed: a runtime may keep the pointers.
    id *objects = malloc(count * sizeof *objects);
    CHECK(objects);
    // Classes first, so that the objects lie together whatever a runtime allocates for a class.
    for (long i = 0; i < count; i++) objects[i] = (id)[make_digits_class(names[i].text) class];
    for (long i = 0; i < count; i++) objects[i] = [(Class)objects[i] new];
    return objects;
}
