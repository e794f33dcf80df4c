// flags: -fno-constant-cfstrings
#include "check.h"
#include <objc/NSString.h>

NSString *other_ascii(void) { return @"plain"; }
NSString *other_wide(void) { return @"naïve 😀"; }
