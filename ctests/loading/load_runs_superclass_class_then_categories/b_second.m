#include "classes_to_load.h"

@implementation Derived (Second)
+ (void)load { note("second"); }
- (int)answer { return 2; }
@end
