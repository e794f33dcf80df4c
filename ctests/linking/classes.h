#include <objc/NSObject.h>

@protocol Measured
- (int)area;
@end

// In library.m.
@interface Base : NSObject
+ (int)loads;
+ (void)countLoad;
- (int)sides;
@end

// In shape.m.
@interface Shape : Base <Measured>
@property int width;
@end

// In category.m.
@interface Shape (Outline)
- (int)perimeter;
@end

// In protocol.m.
Protocol *measuredProtocol(void);
