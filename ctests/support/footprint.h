// The process's resident size, for tests of leaks and overheads.
#pragma once

#include "check.h"
#include <sys/prctl.h>

// What "flat" allows: an emulator's translations and the allocator's slack, but not a few bytes a round.
#define FLAT_MEMORY_SLACK (3L << 20)

static inline long resident_bytes(void) {
    // Huge pages would move the figure 2 MiB at a time.
    prctl(PR_SET_THP_DISABLE, 1, 0, 0, 0);
    long pages;
    FILE *statm = fopen("/proc/self/statm", "r");
    CHECK(statm && fscanf(statm, "%*d %ld", &pages) == 1);
    fclose(statm);
    return pages * sysconf(_SC_PAGESIZE);
}

// A checker holds on to freed memory, so there the bound is waived and the rest of the test still runs.
#define CHECK_FLAT_SINCE(before) \
    CHECK_BELOW(getenv("OBJC_RT_CHECKER") ? 0 : resident_bytes() - (before), FLAT_MEMORY_SLACK)
