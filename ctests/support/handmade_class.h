// Class metadata in Apple's layout, as a compiler for another language would lay it out at run time.
#pragma once

#include "classes.h"
#include <objc/objc-abi.h>
#include <objc/objc-internal.h>

enum { RO_META = 1 << 0, RO_FORBIDS_ASSOCIATED_OBJECTS = 1 << 10 };

struct handmade_ro {
    uint32_t flags, instance_start, instance_size, reserved;
    const void *ivar_layout_or_class;
    const char *name;
    const void *methods, *protocols, *ivars, *weak_ivar_layout, *properties;
};

struct handmade_class {
    const void *isa, *superclass, *cache, *vtable;
    struct handmade_ro *ro;
};

// A subclass of NSObject with one ivar's worth of room. A class with no name gets it from the lazy namer.
static inline Class read_handmade_class(const char *name, uint32_t flags) {
    struct pair {
        struct handmade_class cls, meta;
        struct handmade_ro ro, meta_ro;
    } *pair = calloc(1, sizeof *pair);
    Class root_meta = object_getClass((id)root_class());
    pair->ro = (struct handmade_ro){.flags = flags, .instance_start = 8, .instance_size = 16, .name = name};
    pair->meta_ro = (struct handmade_ro){.flags = RO_META,
                                         .instance_start = 40,
                                         .instance_size = 40,
                                         .ivar_layout_or_class = &pair->cls,
                                         .name = name};
    pair->cls = (struct handmade_class){&pair->meta, root_class(), &_objc_empty_cache, NULL, &pair->ro};
    pair->meta = (struct handmade_class){root_meta, root_meta, &_objc_empty_cache, NULL, &pair->meta_ro};

    static const uint32_t image_info[2] = {0, 0};
    Class cls = objc_readClassPair((Class)&pair->cls, (const void *)image_info);
    CHECK_EQ(cls, &pair->cls);
    return cls;
}
