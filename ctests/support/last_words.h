// An object that runs a block from its -dealloc. Not for ARC.
#pragma once

#include "check.h"

@interface LastWords : NSObject
// The block is not copied, so it must outlive the object.
+ (instancetype)newWithAction:(void (^)(id dying))action;
@end

@implementation LastWords {
    void (^_action)(id);
}

+ (instancetype)newWithAction:(void (^)(id))action {
    LastWords *object = [self new];
    object->_action = action;
    return object;
}

- (void)dealloc {
    _action(self);
    [super dealloc];
}

@end
