#include "errors.h"
#include <objc/objc-sync.h>

static void rethrow_through_cleanups(id error, id lock) {
    @try {
        @synchronized(lock) {
            throw_object(error);
        }
    } @catch (DiskError *unrelated) {
        note("wrong");
    } @catch (...) {
        @try {
            throw_object([DiskError new]);
        } @catch (DiskError *nested) {
            note("nested");
        }
        @throw;
    } @finally {
        note("finally");
    }
}

static void replace(id error, id replacement) {
    @try {
        throw_object(error);
    } @finally {
        throw_object(replacement);
    }
}

int main(void) {
    id error = [Error new], lock = [NSObject new];
    for (int round = 0; round < 3; round++) {
        @try {
            rethrow_through_cleanups(error, lock);
        } @catch (Error *caught) {
            note(caught == error ? "same" : "different");
        }
        CHECK_EVENTS("nested finally same");
        CHECK_EQ(objc_sync_exit(lock), OBJC_SYNC_NOT_OWNING_THREAD_ERROR);

        @try {
            replace(error, lock);
        } @catch (id caught) {
            note(caught == lock ? "replacement" : "original");
        }
        CHECK_EVENTS("replacement");
    }
    CHECK([error retainCount] == 1 && [lock retainCount] == 1);
}
