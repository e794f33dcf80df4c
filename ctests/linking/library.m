// The superclass, in a shared library unless the build is static.

#include "classes.h"

static int loads;

@implementation Base {
    // Unknown to subclasses, whose own ivars must slide past it.
    int sides;
}

+ (void)load {
    // Unwinding has to work before the image's own constructors have run.
    @try {
        @throw [NSObject new];
    } @catch (id thrown) {
        loads += thrown != nil;
    }
}

+ (void)countLoad {
    loads++;
}

+ (int)loads {
    return loads;
}

- (instancetype)init {
    if ((self = [super init])) sides = 4;
    return self;
}

- (int)sides {
    return sides;
}

@end
