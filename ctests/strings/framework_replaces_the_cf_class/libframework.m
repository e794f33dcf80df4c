// CoreFoundation's way: the symbol that literals point at is another name for one of its classes.
// flags: -Wl,--defsym=__CFConstantStringClassReference=OBJC_CLASS_$_FrameworkText
#include "text.h"

@implementation FrameworkText {
    int flags;
    const char *bytes;
    long length;
}
- (char)last { return bytes[length - 1]; }
@end
