// NSInvocation, proxies, and the exceptions that Foundation raises.
#import <Foundation/Foundation.h>
#include "show.h"

@protocol Scaling
- (NSRect)scale:(NSRect)rect by:(float)factor;
- (long)add:(char)a to:(long)b;
- (void)fail;
@end

@interface Scaler : NSObject <Scaling>
@end
@implementation Scaler
- (NSRect)scale:(NSRect)rect by:(float)factor { return NSInsetRect(rect, -factor, -factor); }
- (long)add:(char)a to:(long)b { return a + b; }
- (void)fail { [NSException raise:@"Failure" format:@"number %d", 7]; }
@end

@interface Relay : NSProxy {
  @public
    id target;
}
@end
@implementation Relay
- (NSMethodSignature *)methodSignatureForSelector:(SEL)selector {
    return [target methodSignatureForSelector:selector];
}
- (void)forwardInvocation:(NSInvocation *)invocation {
    OBJECT(NSStringFromSelector([invocation selector]));
    [invocation invokeWithTarget:target];
}
@end

#define RAISED(...)                                                    \
    @try {                                                             \
        __VA_ARGS__;                                                   \
    } @catch (NSException *exception) {                                \
        printf("%s: %s\n", #__VA_ARGS__, [[exception name] UTF8String]); \
    } @finally {                                                       \
        puts("finally");                                               \
    }

static void last_words(NSException *exception) {
    OBJECT([exception reason]);
    _exit(4);
}

int main(void) {
    NSAutoreleasePool *pool = [NSAutoreleasePool new];
    id scaler = [Scaler new];
    NSMethodSignature *signature = [scaler methodSignatureForSelector:@selector(scale:by:)];
    NUMBER([signature methodReturnLength]);
    TEXT([signature getArgumentTypeAtIndex:2]);
    NSInvocation *invocation = [NSInvocation invocationWithMethodSignature:signature];
    NSRect rect = NSMakeRect(1, 2, 3, 4);
    float factor = 1.5;
    [invocation setSelector:@selector(scale:by:)];
    [invocation setArgument:&rect atIndex:2];
    [invocation setArgument:&factor atIndex:3];
    [invocation invokeWithTarget:scaler];
    [invocation getReturnValue:&rect];
    OBJECT(NSStringFromRect(rect));

    Relay *relay = [Relay alloc];
    relay->target = scaler;
    id proxy = relay;
    OBJECT(NSStringFromRect([proxy scale:rect by:2]));
    for (int round = 0; round < 2; round++) NUMBER([proxy add:round to:40]);
    TRUTH([scaler conformsToProtocol:@protocol(Scaling)]);
    NUMBER([(id)[NSProtocolChecker protocolCheckerWithTarget:scaler protocol:@protocol(Scaling)] add:1 to:2]);

    NSMutableArray *array = [NSMutableArray arrayWithObjects:@"a", @"b", nil];
    NSUndoManager *undo = [NSUndoManager new];
    [undo beginUndoGrouping];
    [[undo prepareWithInvocationTarget:array] addObject:@"undone"];
    [undo endUndoGrouping];
    [undo undo];
    OBJECT(array);

    RAISED([proxy fail]);
    RAISED([scaler removeAllObjects]);
    RAISED([(id)[Scaler class] removeAllObjects]);
    RAISED([array objectAtIndex:9]);
    RAISED(for (id each in array) [array addObject:each]);
    NSSetUncaughtExceptionHandler(last_words);
    ENDING([scaler fail]);
    [pool release];
}
