// Waiting for a forked child.
#pragma once

#include "check.h"

#include <sys/wait.h>

// As `waitpid` gives it, so zero is success.
static inline int status_of(pid_t child) {
    int status;
    CHECK_EQ(waitpid(child, &status, 0), child);
    return status;
}
