// Threads that race to initialize a class, and operations.
#import <Foundation/Foundation.h>
#include "show.h"

enum { WORKERS = 4 };
static int step, total;

@interface Slow : NSObject
@end
@implementation Slow
+ (void)initialize {
    [NSThread sleepForTimeInterval:0.05];
    step++;
}
+ (int)step { return step; }
@end

@interface Worker : NSObject
@end
@implementation Worker
- (void)work:(NSConditionLock *)finished {
    NSAutoreleasePool *pool = [NSAutoreleasePool new];
    for (int round = 0; round < 200; round++) {
        int amount = [[NSString stringWithFormat:@"%d", [Slow step]] intValue];
        @try {
            @synchronized(self) {
                total += amount;
                if (round % 50 == 0) [NSException raise:@"Leaving" format:@"with the lock held"];
            }
        } @catch (NSException *exception) {
        }
    }
    [pool release];
    [finished lock];
    [finished unlockWithCondition:[finished condition] + 1];
}
@end

int main(void) {
    NSAutoreleasePool *pool = [NSAutoreleasePool new];
    NSConditionLock *finished = [[NSConditionLock alloc] initWithCondition:0];
    Worker *worker = [Worker new];
    for (int i = 0; i < WORKERS; i++)
        [NSThread detachNewThreadSelector:@selector(work:) toTarget:worker withObject:finished];
    [finished lockWhenCondition:WORKERS];
    [finished unlock];
    NUMBER(total);
    TRUTH([NSThread isMultiThreaded]);

    NSOperationQueue *queue = [NSOperationQueue new];
    id operation = [[NSInvocationOperation alloc] initWithTarget:@"queued"
                                                        selector:@selector(uppercaseString)
                                                          object:nil];
    [queue addOperation:operation];
    [queue waitUntilAllOperationsAreFinished];
    OBJECT([operation result]);
    [pool release];
}
