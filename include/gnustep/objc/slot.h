/* What the slot look-ups return. */

#ifndef OBJC_RT_SLOT_H
#define OBJC_RT_SLOT_H

#include <objc/objc-types.h>

/** A method's current code. It may be kept while `objc_method_cache_version` stays the same. */
struct objc_slot2 {
    IMP method;
};

/** The result of the older look-ups. It lasts until the thread's next one. */
struct objc_slot {
    Class owner;
    Class cachedFor;
    const char *types;
    int version;
    IMP method;
    SEL selector;
};

OBJC_BEGIN_DECLS

/** A slot may be kept for as long as this equals the version that its look-up gave. */
#if defined(__clang__) || !defined(__cplusplus)
__extension__ extern _Atomic(uint64_t) objc_method_cache_version;
#else
extern volatile uint64_t objc_method_cache_version;
#endif

OBJC_END_DECLS

#endif
