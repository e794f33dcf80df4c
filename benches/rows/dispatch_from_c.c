// A message send as a C program writes it.
#include "fixtures.h"
#include "row.h"

ROW(extra, send_from_c, "cached send from C") {
    static id *objects;
    if (!objects) objects = instances_of_new_classes("SentFromC", 1);
    id object = objects[0];
    SEL selector = sel_registerName("digit1");

    long total = 0;
    start_clock();
    for (long i = 0; i < count; i++) total += SEND(long, object, selector);
    stop_clock(count);
    CHECK(total == count);
}
