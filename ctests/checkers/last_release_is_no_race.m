// under: tsan
#include "note.h"

static Note *note;

static void read_and_release(int index UNUSED) {
    CHECK_EQ(note->text, 42);
    [note release];
}

int main(void) {
    note = [new_note() retain];
    take_turns(read_and_release);
    CHECK_EQ(notes_destroyed, 1);
}
