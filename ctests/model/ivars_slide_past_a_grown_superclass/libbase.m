// The superclass as it is now, larger than main.m believes.
#include "check.h"

@interface Base : NSObject {
    char padding[100];
}
@end

@implementation Base
- (void)fill { memset(padding, 0x5a, sizeof padding); }
- (BOOL)isFull { return padding[0] == 0x5a && !memcmp(padding, padding + 1, sizeof padding - 1); }
@end
