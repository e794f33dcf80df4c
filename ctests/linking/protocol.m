// A second file's copy of a protocol.

#include "classes.h"

Protocol *measuredProtocol(void) {
    return @protocol(Measured);
}
