// The languages stay in separate files, which is the only way that GCC can mix them.
#include "errors.h"

void through_destructor(void (*body)(void));
void throw_int(void);
int catch_int(void (*body)(void));

void note_from_cxx(const char *event) { note(event); }

static id error;

static void throw_error(void) { throw_object(error); }

static void through_finally(void (*body)(void)) {
    @try {
        through_destructor(body);
    } @catch (DiskError *wrong) {
        note("wrong");
    } @finally {
        note("finally");
    }
}

static void throw_int_through_finally(void) { through_finally(throw_int); }

int main(void) {
    error = [Error new];
    for (int round = 0; round < 3; round++) {
        @try {
            through_finally(throw_error);
        } @catch (Error *caught) {
            note(caught == error ? "caught" : "another");
        }
        CHECK_EVENTS("destructor finally caught");

        CHECK_EQ(catch_int(throw_int_through_finally), 7);
        CHECK_EVENTS("destructor finally");
    }
}
