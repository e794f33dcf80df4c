#include "events.h"

@interface Base : NSObject
@end

@interface Derived : Base
@end

@interface Inheriting : Derived
@end
