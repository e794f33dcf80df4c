#include "check.h"
#include <objc/objc-sync.h>

int main(void) {
    // Unmapped and unaligned, all held at once, and left in the order they were entered.
    for (uintptr_t address = 1; address < 2000; address++)
        CHECK_EQ(objc_sync_enter((id)address), OBJC_SYNC_SUCCESS);
    for (uintptr_t address = 1; address < 2000; address++) {
        CHECK_EQ(objc_sync_exit((id)address), OBJC_SYNC_SUCCESS);
        CHECK_EQ(objc_sync_exit((id)address), OBJC_SYNC_NOT_OWNING_THREAD_ERROR);
    }
}
