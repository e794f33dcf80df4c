#include "check.h"

@interface Bundled : NSObject
@end
@implementation Bundled
@end
