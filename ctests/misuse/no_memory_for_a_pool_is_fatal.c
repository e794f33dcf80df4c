// not-under: valgrind asan (they need memory of their own)
// not-emulated: qemu-user ignores limits on memory
// abi: apple gnustep
// aborts: objc-rt: out of memory
#include "exhaustion.h"
#include <objc/objc-arc.h>

int main(void) {
    id object = send_object((id)root_class(), "new");
    objc_autoreleasePoolPush();
    exhaust_memory();
    for (int i = 0; i < 1000000; i++) {
        objc_autorelease(objc_retain(object));
        objc_autoreleasePoolPush();
    }
}
