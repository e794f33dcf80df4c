// aborts: characterAtIndex:
#include "check.h"
#include <objc/NSString.h>

int main(void) { [@"abc" characterAtIndex:3]; }
