// Swizzling: wrap a method of a class whose source you do not have.
#include <objc/NSObject.h>
#include <objc/runtime.h>
#include <stdio.h>

@interface Door : NSObject
- (void)open;
@end

@implementation Door
- (void)open {
    puts("  the door opens");
}
@end

@implementation Door (Logging)
- (void)loggedOpen {
    puts("  before");
    // Not recursion: once the two are exchanged, this name leads to the original.
    [self loggedOpen];
    puts("  after");
}
@end

static void exchange(Class cls, SEL first, SEL second) {
    method_exchangeImplementations(class_getInstanceMethod(cls, first), class_getInstanceMethod(cls, second));
}

int main(void) {
    Door *door = [Door new];
    puts("as written:");
    [door open];

    exchange([Door class], @selector(open), @selector(loggedOpen));
    puts("swizzled:");
    [door open];

    exchange([Door class], @selector(open), @selector(loggedOpen));
    puts("restored:");
    [door open];
    [door release];
}
