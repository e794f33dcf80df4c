// A plug-in that subclasses and extends the library's class.

#include "classes.h"

@interface Triangle : Base <Measured>
@end

@implementation Triangle

+ (void)load {
    [Base countLoad];
}

- (int)sides {
    return [super sides] - 1;
}

- (int)area {
    return 6;
}

@end

@implementation Base (Plugged)

- (void)plugged {
}

@end
