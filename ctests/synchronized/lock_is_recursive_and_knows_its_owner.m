#include "threading.h"
#include <objc/objc-sync.h>

static id lock;

static void exit_as_a_stranger(int index UNUSED) {
    CHECK_EQ(objc_sync_exit(lock), OBJC_SYNC_NOT_OWNING_THREAD_ERROR);
}

static void check_lock(id object) {
    lock = object;
    CHECK_EQ(objc_sync_exit(lock), OBJC_SYNC_NOT_OWNING_THREAD_ERROR);
    for (int depth = 0; depth < 100; depth++) CHECK_EQ(objc_sync_enter(lock), OBJC_SYNC_SUCCESS);
    run_workers(1, exit_as_a_stranger);
    for (int depth = 0; depth < 100; depth++) CHECK_EQ(objc_sync_exit(lock), OBJC_SYNC_SUCCESS);
    CHECK_EQ(objc_sync_exit(lock), OBJC_SYNC_NOT_OWNING_THREAD_ERROR);
}

int main(void) {
    check_lock([NSObject new]);
    check_lock([NSObject class]);
    CHECK(objc_sync_enter(nil) == OBJC_SYNC_SUCCESS && objc_sync_exit(nil) == OBJC_SYNC_SUCCESS);
}
