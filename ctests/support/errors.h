// A small hierarchy of things to throw.
#pragma once

#include "events.h"

@interface Error : NSObject
@end
@implementation Error
@end

@interface DiskError : Error
@end
@implementation DiskError
@end

// Hides the throw from the optimizer, so that the code after it is kept.
static UNUSED NOINLINE void throw_object(id object) {
    __asm__ volatile("");
    if (object) @throw object;
}

#ifdef __cplusplus
struct NoteOnExit {
    const char *event;
    ~NoteOnExit() { note(event); }
};
#endif
