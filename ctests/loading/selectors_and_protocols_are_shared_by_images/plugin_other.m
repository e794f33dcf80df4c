#include "shared.h"

SEL other_selector(void) { return @selector(sharedMethod); }
Protocol *other_protocol(void) { return @protocol(Shared); }
