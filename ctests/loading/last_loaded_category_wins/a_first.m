#include "greeter.h"

@implementation Greeter (First)
- (int)answer { return 1; }
+ (int)answer { return 1; }
@end
