// not-under: valgrind asan (it only measures resident memory)
#include "footprint.h"
#include <objc/objc-sync.h>

int main(void) {
    long before = resident_bytes();
    for (int i = 0; i < 1000000; i++) {
        id object = [NSObject new];
        @synchronized(object) {
        }
        [object release];
    }
    // malloc gave those few distinct addresses, which would hide a record kept for each.
    for (uintptr_t i = 1; i <= 300000; i++) {
        objc_sync_enter((id)(i * 16));
        objc_sync_exit((id)(i * 16));
    }
    CHECK_FLAT_SINCE(before);
}
