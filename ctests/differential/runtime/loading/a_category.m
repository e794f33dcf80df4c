#define ROOT_ELSEWHERE
#include "family.h"
#include <objc/NXConstStr.h>

extern int child_loaded, category_saw_child;

@implementation Child (Extra)
+ (void)load { category_saw_child = child_loaded; }
+ (int)extra { return 7; }
- (int)early { return 8; }
- (const char *)replaced { return "category"; }
@end

const char *early_string(void) { return [@"early" cString]; }
Protocol *early_protocol(void) { return @protocol(Early); }
