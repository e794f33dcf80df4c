#include "classes_to_load.h"

@implementation Derived (First)
+ (void)load { note("first"); }
- (int)answer { return 1; }
@end
