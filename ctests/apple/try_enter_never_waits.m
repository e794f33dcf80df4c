#include "threading.h"
#include <objc/objc-internal.h>
#include <objc/objc-sync.h>

int main(void) {
    id lock = [NSObject new];
    CHECK(objc_sync_try_enter(lock) && objc_sync_try_enter(lock));
    for (int depth = 0; depth < 2; depth++) {
        on_another_thread(^{ CHECK(!objc_sync_try_enter(lock)); });
        CHECK_EQ(objc_sync_exit(lock), OBJC_SYNC_SUCCESS);
    }
    on_another_thread(^{ CHECK(objc_sync_try_enter(lock) && objc_sync_exit(lock) == OBJC_SYNC_SUCCESS); });
}
