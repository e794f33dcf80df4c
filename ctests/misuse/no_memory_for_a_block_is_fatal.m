// not-under: valgrind asan (they need memory of their own)
// not-emulated: qemu-user ignores limits on memory
// abi: apple gnustep
// aborts: objc-rt: out of memory
#include "exhaustion.h"
#include <Block.h>

int main(int count, char **arguments UNUSED) {
    exhaust_memory();
    return Block_copy(^{ return count; })();
}
