#define ROOT_ELSEWHERE
#include "family.h"

@implementation Grandchild
+ (void)load { puts("load Grandchild"); }
- (const char *)name {
    printf("Grandchild, then ");
    return [super name];
}
@end
