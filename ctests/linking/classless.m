// Uses the class of provider.m and defines none.
#include <objc/NSObject.h>

@interface Provider : NSObject
+ (int)loads;
@end

int main(void) { return [Provider loads] == 2 ? 0 : 1; }
