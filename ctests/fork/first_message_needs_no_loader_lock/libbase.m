// The superclass as it is now, larger than main.m believes.
#include "check.h"

@interface Base : NSObject {
    char padding[100];
}
@end

@implementation Base
@end
