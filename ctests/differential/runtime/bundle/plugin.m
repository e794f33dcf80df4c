#define ROOT_ELSEWHERE
#include "root.h"
#include <objc/NXConstStr.h>

extern int category_loads;

@protocol Plugged
@end
@interface Plugin : Root <Plugged>
@end
@implementation Plugin
+ (void)load { puts("load Plugin"); }
- (const char *)greeting { return [@"from the plugin" cString]; }
@end

@interface Host : Root
@end
@implementation Host (Plugged)
+ (void)load { category_loads++; }
- (const char *)greeting { return "from the category"; }
@end
