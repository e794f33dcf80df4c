#include "check.h"

@interface Twin : NSObject
@end
@implementation Twin
- (int)answer { return ANSWER; }
@end

id make_twin(void) { return [Twin new]; }
