#include "check.h"

@interface Shape : NSObject
@end
@implementation Shape
@end
