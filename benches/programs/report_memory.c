// Preloaded into a program that is not ours, so that its last line of output is its dirty memory in KiB.
#include "../dirty_memory.h"

__attribute__((destructor)) static void report(void) { printf("\n%ld\n", dirty_kib()); }
