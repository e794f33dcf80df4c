#include "greeter.h"

@implementation Greeter
- (int)answer { return 0; }
+ (int)answer { return 0; }
@end
