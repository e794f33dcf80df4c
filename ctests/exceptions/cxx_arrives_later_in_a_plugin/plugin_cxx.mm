#include "check.h"

extern "C" id catch_in_cxx(void (*body)(id), id argument) {
    try {
        body(argument);
    } catch (NSObject *caught) {
        return caught;
    }
    return nil;
}

extern "C" void throw_in_cxx() { throw 7; }
