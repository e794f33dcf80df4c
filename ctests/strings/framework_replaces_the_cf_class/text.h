#include "check.h"

@interface FrameworkText : NSObject
- (char)last;
@end
