#include "shape.h"

@implementation Shape (Measuring)
- (int)area { return [self width] * [self width]; }
@end
