#include "events.h"

@interface CustomAlloc : NSObject
@end
@implementation CustomAlloc
+ (instancetype)alloc {
    note("alloc");
    return [super alloc];
}
- (instancetype)init {
    note("init");
    return [super init];
}
@end

@interface CustomZone : NSObject
@end
@implementation CustomZone
+ (instancetype)allocWithZone:(struct _NSZone *)zone {
    note("zone");
    return [super allocWithZone:zone];
}
@end

@interface Inheriting : CustomZone
@end
@implementation Inheriting
@end

int main(void) {
    // Shortcuts open only once a class is initialized, hence two rounds.
    for (int round = 0; round < 2; round++) {
        CHECK_EQ([[[CustomAlloc alloc] init] class], [CustomAlloc class]);
        CHECK_EVENTS("alloc init");
        CHECK([Inheriting alloc] && [Inheriting allocWithZone:NULL] && [Inheriting new]);
        CHECK_EVENTS("zone zone zone");
    }
}
