#include "errors.h"

int main(void) {
    id volatile nobody = nil;
    @try {
        @throw nobody;
    } @catch (Error *error) {
        note("error");
    } @catch (id caught) {
        note(caught ? "object" : "nil");
    }
    CHECK_EVENTS("nil");
}
