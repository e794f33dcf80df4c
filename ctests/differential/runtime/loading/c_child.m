#define ROOT_ELSEWHERE
#include "family.h"

int child_loaded, category_saw_child;

@implementation Child
+ (void)load {
    child_loaded = 1;
    puts("load Child");
}
+ (void)initialize { printf("Child's initialize for %s\n", class_getName(self)); }
- (const char *)replaced { return "class"; }
@end
