#include "check.h"

@protocol Measured
- (int)area;
@end

@interface Shape : NSObject
- (int)width;
@end

@interface Shape (Measuring) <Measured>
@end

Protocol *measured_protocol(void);
