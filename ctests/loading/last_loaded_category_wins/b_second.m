#include "greeter.h"

@implementation Greeter (Second)
- (int)answer { return 2; }
+ (int)answer { return 2; }
@end
