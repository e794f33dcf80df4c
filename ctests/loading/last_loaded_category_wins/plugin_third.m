#include "greeter.h"

@protocol Late
@end

@interface Greeter (Third) <Late>
@end
@implementation Greeter (Third)
- (int)answer { return 3; }
+ (int)answer { return 3; }
@end
