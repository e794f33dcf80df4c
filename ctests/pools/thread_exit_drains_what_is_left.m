#include "counted.h"
#include "threading.h"
#include <objc/objc-arc.h>

static void autorelease_one(void *value UNUSED) { [[Counted new] autorelease]; }

int main(void) {
    on_another_thread(^{
        autorelease_one(NULL);
        CHECK_EQ(live_objects(), 1);
    });
    CHECK_EQ(deallocations(), 1);

    on_another_thread(^{
        objc_autoreleasePoolPush();
        autorelease_one(NULL);
    });
    CHECK_EQ(deallocations(), 2);

    // Another key's destructor may run after the runtime's own.
    pthread_key_t key;
    CHECK_EQ(pthread_key_create(&key, autorelease_one), 0);
    on_another_thread(^{
        autorelease_one(NULL);
        pthread_setspecific(key, &key);
    });
    CHECK_EQ(deallocations(), 4);
}
