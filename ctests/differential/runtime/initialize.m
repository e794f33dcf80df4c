// Which calls run +initialize, and what it may do.
#include "root.h"

#define ANNOUNCING(Name, Super)                                                                \
    @interface Name : Super                                                                    \
    @end                                                                                       \
    @implementation Name                                                                       \
    +(void)initialize { printf(#Name "'s initialize for %s\n", class_getName(self)); }         \
    -(int)value { return 1; }                                                                  \
    @end
ANNOUNCING(Top, Root)
ANNOUNCING(Bottom, Top)
ANNOUNCING(Asked, Root)
ANNOUNCING(Fetched, Root)
ANNOUNCING(Inspected, Root)

@interface Silent : Top
@end
@implementation Silent
@end

@interface Reentrant : Root
@end
@implementation Reentrant
- (int)value { return 2; }
+ (void)initialize { NUMBER([(Reentrant *)[self new] value]); }
@end

int main(void) {
    CLASS([Bottom class]);
    CLASS([Top class]);
    CLASS([Silent class]);
    CLASS([Reentrant class]);
    TRUTH(class_respondsToSelector(objc_getClass("Asked"), @selector(value)));
    TRUTH(class_getMethodImplementation(objc_getClass("Fetched"), @selector(value)));
    TRUTH(class_getInstanceMethod(objc_getClass("Inspected"), @selector(value)));
    id object = class_createInstance(objc_getClass("Inspected"), 0);
    puts("made an instance");
    NUMBER([object value]);
}
