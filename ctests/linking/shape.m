// A class that the program names, and one that only the class list keeps alive.

#include "classes.h"

@implementation Shape

+ (void)load {
    [Base countLoad];
}

- (int)area {
    return self.width * self.width;
}

@end

__attribute__((visibility("hidden")))
@interface Unmentioned : NSObject
@end

@implementation Unmentioned
@end
