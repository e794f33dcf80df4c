#include "shape.h"

Protocol *measured_protocol(void) { return @protocol(Measured); }
