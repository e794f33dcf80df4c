// The memory that the process has written to and shares with no file.
#pragma once

#include "check.h"

static inline long dirty_kib(void) {
    FILE *status = fopen("/proc/self/status", "r");
    CHECK(status);
    char line[256];
    long kib = 0;
    while (fgets(line, sizeof line, status) && sscanf(line, "RssAnon: %ld", &kib) != 1) continue;
    fclose(status);
    CHECK(kib > 0);
    return kib;
}
