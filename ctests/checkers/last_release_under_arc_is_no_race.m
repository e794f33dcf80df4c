// abi: apple gnustep
// under: tsan
#include "note.h"
#include <objc/objc-arc.h>

static Note *note;

static void read_and_let_go(int index) {
    CHECK_EQ(note->text, 42);
    if (index) IN_POOL(objc_autorelease(note)) else objc_release(note);
}

int main(void) {
    note = objc_retain(new_note());
    take_turns(read_and_let_go);
    CHECK_EQ(notes_destroyed, 1);
}
