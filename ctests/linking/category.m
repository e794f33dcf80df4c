// A category, which no symbol refers to.

#include "classes.h"

@implementation Shape (Outline)

+ (void)load {
    [Base countLoad];
}

- (int)perimeter {
    return [super sides] * self.width;
}

@end
