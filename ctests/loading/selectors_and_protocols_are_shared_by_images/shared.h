#include "plugins.h"

@protocol Shared
- (void)sharedMethod;
@end
