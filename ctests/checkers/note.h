// An object with a plain ivar, which its -dealloc writes.
#pragma once

#include "turns.h"

static int notes_destroyed;

@interface Note : NSObject {
  @public
    volatile long text;
}
@end
@implementation Note
- (void)dealloc {
    text = 0;
    notes_destroyed++;
    [super dealloc];
}
@end

static inline Note *new_note(void) {
    Note *note = [Note new];
    note->text = 42;
    return note;
}
