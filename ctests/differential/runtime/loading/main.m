#include "family.h"

extern int category_saw_child;

@implementation Parent
+ (void)load { puts("load Parent"); }
+ (void)initialize { printf("Parent's initialize for %s\n", class_getName(self)); }
- (const char *)name { return "Parent"; }
- (const char *)replaced { return "superclass"; }
@end

int main(void) {
    NUMBER(category_saw_child);
    CLASS(class_getSuperclass(objc_getClass("Grandchild")));
    id object = [Grandchild new];
    TEXT([object name]);
    TEXT([object replaced]);
    NUMBER([object early]);
    NUMBER([Grandchild extra]);
    TEXT(early_string());
    TRUTH(protocol_isEqual(early_protocol(), @protocol(Early)));
    TRUTH(class_conformsToProtocol([Child class], @protocol(Early)));
}
