// abi: apple
#include "events.h"

@interface Early : NSObject
@end

@interface Late : Early
@end
@implementation Late
+ (void)load { note("executable"); }
+ (int)answer { return 42; }
@end

int main(void) { CHECK_EVENTS("library executable"); }
