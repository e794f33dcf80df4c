#include "classes.h"
#include "events.h"

@interface Early : NSObject
@end
@implementation Early
+ (void)load {
    CHECK_EQ(send_int(objc_getClass("Late"), @selector(answer)), 42);
    note("library");
}
@end
