// Runs two threads one after the other, in a way that ThreadSanitizer does not count as ordering them.
// Whatever order it then sees is the runtime's doing.
#pragma once

#include "threading.h"

static int turn;
static void (*turn_body)(int index);

static void wait_for_turn(int index) {
    while (__atomic_load_n(&turn, __ATOMIC_RELAXED) != index) sched_yield();
}

static void take_turn(int index) {
    wait_for_turn(index);
    turn_body(index);
    __atomic_add_fetch(&turn, 1, __ATOMIC_RELAXED);
    wait_for_turn(2);
}

static void take_turns(void (*body)(int index)) {
    turn = 0;
    turn_body = body;
    run_workers(2, take_turn);
}
