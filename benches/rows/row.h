// How a row declares itself. Its body sets up, does `count` operations between `start_clock` and
// `stop_clock`, and checks the outcome.
#pragma once

#include "check.h"

struct row {
    const char *section, *name, *title;
    /// Zero if the harness may choose the count and repeat the row.
    long fixed_count;
    void (*run)(long count);
    struct row *next;
};

void register_row(struct row *row);
void start_clock(void);
void stop_clock(long operations);

/// Times `work(count)`.
void time_on_one_thread(void (*work)(long), long count);
/// Times two threads that each do `work(count)`. Without contention it equals the figure for one.
void time_on_two_threads(void (*work)(long), long count);

/// A row that runs once a process, because it leaves state behind or its count is the point.
#define FIXED_ROW(section, name, fixed_count, title)                                     \
    static void row_##name(long count);                                                  \
    __attribute__((constructor)) static void register_##name(void) {                     \
        static struct row row = {#section, #name, title, fixed_count, row_##name, NULL}; \
        register_row(&row);                                                              \
    }                                                                                    \
    static void row_##name(long count)

#define ROW(section, name, title) FIXED_ROW(section, name, 0, title)
