// A log of what happened in which order, shared by every image of a test.
#pragma once

#include "check.h"

// The environment holds the log, since every image sees it whatever was exported or loaded first.
static inline const char *events(void) {
    const char *log = getenv("CTEST_EVENTS");
    return log ? log : "";
}

static inline void note(const char *event) {
    char log[1024];
    snprintf(log, sizeof log, "%s%s%s", events(), *events() ? " " : "", event);
    setenv("CTEST_EVENTS", log, 1);
}

// Compares the log, then empties it.
#define CHECK_EVENTS(expected)         \
    do {                               \
        CHECK_STR(events(), expected); \
        unsetenv("CTEST_EVENTS");      \
    } while (0)
