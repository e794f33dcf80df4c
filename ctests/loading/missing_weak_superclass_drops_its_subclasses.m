// abi: apple
#include "events.h"

__attribute__((weak_import))
@interface Missing : NSObject
@end

@interface Orphan : Missing
@end
@implementation Orphan
+ (void)load { note("orphan"); }
@end

@interface OrphansChild : Orphan
@end
@implementation OrphansChild
@end

@implementation Missing (Extra)
+ (void)load { note("category of the missing class"); }
@end

@implementation OrphansChild (Extra)
+ (void)load { note("category of the subclass"); }
@end

int main(void) {
    CHECK(![Missing class] && ![Orphan class] && ![OrphansChild new]);
    CHECK(!objc_getClass("Orphan") && !objc_getClass("OrphansChild"));
    CHECK_EVENTS("");

    Class *classes = objc_copyClassList(NULL);
    for (Class *cls = classes; *cls; cls++) CHECK(!strstr(class_getName(*cls), "Orphan"));
    free(classes);
}
