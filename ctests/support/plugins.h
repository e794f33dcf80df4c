// Opening a test's plug-ins.
#pragma once

#include "check.h"
#include <dlfcn.h>

static inline void *open_plugin(const char *path) {
    void *plugin = dlopen(path, RTLD_NOW | RTLD_LOCAL);
    if (!plugin) FAIL("%s", dlerror());
    return plugin;
}

static inline void *find_symbol(void *image, const char *name) {
    void *symbol = dlsym(image, name);
    if (!symbol) FAIL("%s", dlerror());
    return symbol;
}
