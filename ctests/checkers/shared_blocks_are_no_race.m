// abi: apple gnustep
// under: tsan
#include "note.h"

static void (^blocks[2])(void);

static void call_and_release(int index) {
    blocks[index]();
    Block_release(blocks[index]);
}

static void make_blocks(bool distinct) {
    __block long variable = 42;
    Note *note = new_note();
    void (^block)(void) = ^{ CHECK_EQ(note->text, variable); };
    blocks[0] = Block_copy(block);
    blocks[1] = Block_copy(distinct ? block : blocks[0]);
    [note release];
}

int main(void) {
    make_blocks(false);
    take_turns(call_and_release);
    make_blocks(true);
    take_turns(call_and_release);
    CHECK_EQ(notes_destroyed, 2);
}
