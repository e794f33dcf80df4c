#include "events.h"

@interface Inner : NSObject
@end
@implementation Inner
+ (void)load { note("inner"); }
@end
