// abi: apple gnustep
// under: tsan
#include "note.h"
#include <objc/objc-arc.h>

static id weak, owner;

static void pass_weakly(int index) {
    if (index == 0) {
        objc_storeWeak(&weak, new_note());
        return;
    }
    Note *note = objc_loadWeakRetained(&weak);
    CHECK_EQ(note->text, 42);
    [note release];
    [note release];
}

static void die_or_load(int index) {
    if (index == 0) [owner release];
    CHECK_EQ(objc_loadWeakRetained(&weak), nil);
}

static void pass_by_association(int index) {
    if (index == 0) objc_setAssociatedObject(owner, &owner, new_note(), OBJC_ASSOCIATION_RETAIN);
    IN_POOL(CHECK_EQ(((Note *)objc_getAssociatedObject(owner, &owner))->text, 42));
}

int main(void) {
    owner = new_note();
    take_turns(pass_weakly);
    take_turns(pass_by_association);
    objc_storeWeak(&weak, owner);
    take_turns(die_or_load);
}
