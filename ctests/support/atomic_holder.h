// An object with one atomic property, in a form that GCC compiles too.
#pragma once

#include "check.h"

@interface Holder : NSObject {
  @public
    id _value;
}
@property(retain) id value;
@end

@implementation Holder
@synthesize value = _value;
@end
