#include "check.h"

@interface Twin : NSObject
@end
@implementation Twin
@end
