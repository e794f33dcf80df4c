#include "errors.h"

void through_finally(id lock, void (*body)(void)) {
    @try {
        @synchronized(lock) {
            body();
        }
    } @catch (id object) {
        note("wrong");
    } @finally {
        note("finally");
    }
}

void swallow(void (*body)(void)) {
    @try {
        body();
    } @catch (...) {
        note("swallowed");
    }
}
