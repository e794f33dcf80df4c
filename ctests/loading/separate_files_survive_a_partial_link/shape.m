#include "shape.h"

@implementation Shape
- (int)width { return 5; }
@end
