// Looking into a class's method cache.
#pragma once

#include "check.h"
#include <objc/objc-internal.h>

static inline IMP cached_imp(Class cls, SEL selector) {
    int count;
    IMP found = NULL;
    objc_imp_cache_entry *entries = class_copyImpCache(cls, &count);
    for (int i = 0; i < count; i++) {
        if (entries[i].sel == selector) found = entries[i].imp;
    }
    free(entries);
    return found;
}
