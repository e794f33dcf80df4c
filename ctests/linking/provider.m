// A library with a class and a category, both with +load, for an executable that has neither.
#include <objc/NSObject.h>

static int loads;

@interface Provider : NSObject
@end
@implementation Provider
+ (void)load { loads++; }
@end

@implementation Provider (Counting)
+ (void)load { loads++; }
+ (int)loads { return loads; }
@end
