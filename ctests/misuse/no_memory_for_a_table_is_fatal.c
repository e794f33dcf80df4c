// not-under: valgrind asan (they need memory of their own)
// not-emulated: qemu-user ignores limits on memory
// aborts: objc-rt: out of memory
#include "exhaustion.h"

int main(void) {
    exhaust_memory();
    for (int i = 0; i < 1000000; i++) numbered_selector(i);
}
