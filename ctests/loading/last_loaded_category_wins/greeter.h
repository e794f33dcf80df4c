#include "classes.h"

@interface Greeter : NSObject
@end
