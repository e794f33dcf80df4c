// The files are linked so that each arrives before what it depends on.
#include "root.h"

@protocol Early
- (int)early;
@end
@interface Parent : Root
- (const char *)name;
- (const char *)replaced;
@end
@interface Child : Parent
@end
@interface Grandchild : Child
@end
@interface Child (Extra) <Early>
+ (int)extra;
@end
const char *early_string(void);
Protocol *early_protocol(void);
