// Leaves the process with no memory to allocate.
#pragma once

#include "classes.h"
#include <sys/resource.h>

static inline void exhaust_memory(void) {
    // Linux treats a limit of zero as no limit.
    struct rlimit limit = {1, 1};
    CHECK_EQ(setrlimit(RLIMIT_DATA, &limit), 0);
    static void *volatile block;
    // malloc keeps freed blocks by size, so each size has to be used up.
    for (size_t size = 2048; size; size -= 8)
        while ((block = malloc(size))) continue;
}
