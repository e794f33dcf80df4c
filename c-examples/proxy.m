// A proxy: an object that implements nothing itself, and logs each message on its way to the real receiver.
#include <objc/NSInvocation.h>
#include <objc/runtime.h>
#include <stdio.h>

typedef struct {
    double width, height;
} Size;

@interface Canvas : NSObject
@property(nonatomic) Size size;
- (double)areaScaledBy:(int)factor;
@end

@implementation Canvas
- (double)areaScaledBy:(int)factor {
    return _size.width * _size.height * factor;
}
@end

@interface LoggingProxy : NSObject
@property(nonatomic, assign) id target;
@end

@implementation LoggingProxy

// The signature tells the runtime which registers and stack slots hold the arguments.
- (NSMethodSignature *)methodSignatureForSelector:(SEL)selector {
    return [_target methodSignatureForSelector:selector];
}

- (void)forwardInvocation:(NSInvocation *)invocation {
    NSMethodSignature *signature = [invocation methodSignature];
    printf("-[%s %s]", object_getClassName(_target), sel_getName([invocation selector]));
    // Arguments 0 and 1 are the receiver and the selector.
    for (NSUInteger i = 2; i < [signature numberOfArguments]; i++) {
        printf(" takes %s,", [signature getArgumentTypeAtIndex:i]);
    }
    printf(" returns %s\n", [signature methodReturnType]);
    [invocation invokeWithTarget:_target];
}

@end

int main(void) {
    @autoreleasepool {
        LoggingProxy *proxy = [[LoggingProxy new] autorelease];
        proxy.target = [[Canvas new] autorelease];

        Canvas *canvas = (Canvas *)proxy;
        canvas.size = (Size){3, 4};
        printf("the area is %g\n", [canvas areaScaledBy:2]);
    }
}
