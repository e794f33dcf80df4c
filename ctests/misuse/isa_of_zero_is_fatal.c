// aborts: has no class
#include "classes.h"

// Not a send: the messenger checks nothing, and faults before it reaches the slow path.
int main(void) { object_copy(calloc(1, 64), 0); }
