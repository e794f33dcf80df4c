#include "check.h"

@interface PetRock : NSObject
@end
@implementation PetRock
@end
