#include "threading.h"
#include <objc/objc-sync.h>

static void check_lock(id lock) {
    CHECK_EQ(objc_sync_exit(lock), OBJC_SYNC_NOT_OWNING_THREAD_ERROR);
    for (int depth = 0; depth < 100; depth++) CHECK_EQ(objc_sync_enter(lock), OBJC_SYNC_SUCCESS);
    on_another_thread(^{ CHECK_EQ(objc_sync_exit(lock), OBJC_SYNC_NOT_OWNING_THREAD_ERROR); });
    for (int depth = 0; depth < 100; depth++) CHECK_EQ(objc_sync_exit(lock), OBJC_SYNC_SUCCESS);
    CHECK_EQ(objc_sync_exit(lock), OBJC_SYNC_NOT_OWNING_THREAD_ERROR);
}

int main(void) {
    check_lock([NSObject new]);
    check_lock([NSObject class]);
    CHECK(objc_sync_enter(nil) == OBJC_SYNC_SUCCESS && objc_sync_exit(nil) == OBJC_SYNC_SUCCESS);
}
