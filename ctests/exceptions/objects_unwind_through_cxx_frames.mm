// arc: both
#include "errors.h"
#include <exception>

static void through_destructor(id error) {
    NoteOnExit guard{"destructor"};
    throw_object(error);
}

static void through_rethrow(id error) {
    try {
        through_destructor(error);
    } catch (const std::exception &) {
        note("wrong");
    } catch (DiskError *) {
        note("wrong");
    } catch (Error *caught) {
        note(caught == error ? "rethrow" : "different");
        throw;
    }
}

static void through_finally(id error) {
    @try {
        try {
            through_rethrow(error);
        } catch (...) {
            note("ellipsis");
            throw;
        }
    } @finally {
        note("finally");
    }
}

int main() {
    id error = [Error new];
    for (int round = 0; round < 3; round++) {
        @try {
            through_finally(error);
        } @catch (Error *caught) {
            note(caught == error ? "same" : "different");
        }
        CHECK_EVENTS("destructor rethrow ellipsis finally same");
        CHECK(!std::current_exception());

        try {
            throw_object(error);
        } catch (id caught) {
            note(caught == error ? "same" : "different");
        }
        CHECK_EVENTS("same");
    }
}
