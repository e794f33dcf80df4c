// Numbered copies of the plug-in, each with a class of its own.
#pragma once

#include "classes.h"
#include "plugins.h"

// Both results last until this thread's next call.
static inline const char *plugin_class_name(int number) {
    static __thread char name[32];
    snprintf(name, sizeof name, "Plugin%04d", number);
    return name;
}

static inline const char *plugin_path(int number) { return numbered("./copy", number); }

static inline void write_plugin(int number) {
    static char bytes[1 << 17];
    FILE *original = fopen("plugin.so", "rb");
    CHECK(original);
    size_t size = fread(bytes, 1, sizeof bytes, original);
    CHECK(feof(original) && !fclose(original));

    const char *from = "Plugin0000", *to = plugin_class_name(number);
    for (char *at = bytes; (at = memmem(at, bytes + size - at, from, strlen(from))); at++)
        memcpy(at, to, strlen(from));

    FILE *copy = fopen(plugin_path(number), "wb");
    CHECK(copy && fwrite(bytes, 1, size, copy) == size && !fclose(copy));
}
