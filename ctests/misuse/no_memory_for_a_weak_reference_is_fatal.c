// not-under: valgrind asan (they need memory of their own)
// not-emulated: qemu-user ignores limits on memory
// abi: apple gnustep
// aborts: objc-rt: out of memory
#include "exhaustion.h"
#include <objc/objc-arc.h>

static id variables[100000];

int main(void) {
    id object = send_object((id)root_class(), "new");
    exhaust_memory();
    for (size_t i = 0; i < COUNT_OF(variables); i++) objc_initWeak(&variables[i], object);
}
