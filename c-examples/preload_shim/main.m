// A program that knows nothing of shim.c, which changes it from outside.
#include <objc/NSObject.h>
#include <objc/runtime.h>
#include <stdio.h>

@interface Door : NSObject
- (void)open;
@end

@implementation Door
- (void)open {
    puts("the door opens");
}
@end

int main(void) {
    Door *door = [objc_getClass("Door") new];
    [door open];
    [door release];
}
