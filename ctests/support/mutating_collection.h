// A collection for `for … in` that reports a mutation after its first element.
#pragma once

#include "check.h"

#ifdef ABI_GCC
typedef struct __objcFastEnumerationState EnumerationState;
#else
typedef struct {
    unsigned long state;
    id *itemsPtr;
    unsigned long *mutationsPtr;
    unsigned long extra[5];
} EnumerationState;
#endif

@interface MutatingCollection : NSObject {
    id items[2];
    unsigned long mutations;
}
@end

@implementation MutatingCollection

- (unsigned long)countByEnumeratingWithState:(EnumerationState *)state
                                     objects:(id *)UNUSED buffer
                                       count:(unsigned long)UNUSED count {
    items[0] = items[1] = self;
    state->itemsPtr = items;
    state->mutationsPtr = &mutations;
    return state->state++ ? 0 : COUNT_OF(items);
}

- (void)mutateWhileEnumerating {
    for (MutatingCollection *item in self) item->mutations++;
}

@end
