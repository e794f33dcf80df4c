// Message sends from compiled Objective-C.
#include "fixtures.h"
#include "row.h"

@interface Base : Root
- (long)next:(long)number;
@end

@implementation Base
- (long)next:(long)number { return number + 1; }
@end

@interface Derived : Base
@end

@implementation Derived
- (long)next:(long)number { return [super next:number] + 1; }
@end

__attribute__((noinline)) static long time_sends(Base *object, long count) {
    long total = 0;
    start_clock();
    for (long i = 0; i < count; i++) total = [object next:total];
    stop_clock(count);
    RELEASE(object);
    return total;
}

ROW(core, send, "cached send") { CHECK(time_sends([Base new], count) == count); }

// In a real program the messenger's jump has had many targets, which a processor predicts in another way.
ROW(extra, send_among_many, "cached send, after other messages") {
    static id *others;
    if (!others) others = instances_of_new_classes("Other", 1);
    for (int round = 0; round < 100; round++)
        CHECK([*others digit1] + [*others digit2] + [*others digit3] + [*others digit4] == 10);
    CHECK(time_sends([Base new], count) == count);
}

ROW(core, send_super, "send that calls super") { CHECK(time_sends([Derived new], count) == 2 * count); }

ROW(core, send_random, "random sends over 2,000 classes") {
    enum { CLASSES = 2000, PASS = 100000 };
    static id *objects;
    static unsigned *order;
    if (!objects) {
        objects = instances_of_new_classes("Random", CLASSES);
        order = random_indices(PASS, CLASSES);
    }

    long total = 0, sends = 0;
    start_clock();
    for (; sends < count; sends += PASS) {
        for (const unsigned *at = order; at < order + PASS; at += METHODS_PER_CLASS) {
            total += [objects[at[0]] digit0] + [objects[at[1]] digit1] + [objects[at[2]] digit2];
            total += [objects[at[3]] digit3] + [objects[at[4]] digit4] + [objects[at[5]] digit5];
            total += [objects[at[6]] digit6] + [objects[at[7]] digit7] + [objects[at[8]] digit8];
            total += [objects[at[9]] digit9];
        }
    }
    stop_clock(sends);
    CHECK(total == sends / METHODS_PER_CLASS * 45);
}
