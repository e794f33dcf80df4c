// Without its per-thread caches, and with one arena, malloc's figures are exact.
// env: GLIBC_TUNABLES=glibc.malloc.tcache_count=0:glibc.malloc.arena_max=1
#include "threading.h"
#include <malloc.h>
#include <objc/objc-arc.h>

static void use_pools(void) {
    @autoreleasepool {
        for (int i = 0; i < 5000; i++) [[NSObject new] autorelease];
    }
    // These are left for the thread's exit.
    objc_autoreleasePoolPush();
    [[NSObject new] autorelease];
}

int main(void) {
    // The first thread fills the method caches, and leaves its stack for the others.
    on_another_thread(^{ use_pools(); });
    size_t before = mallinfo2().uordblks;
    for (int i = 0; i < 20; i++) on_another_thread(^{ use_pools(); });
    CHECK_EQ(mallinfo2().uordblks, before);
}
