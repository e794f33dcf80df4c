// NSBundle learns which classes a bundle holds from the runtime's load callback.
#import <Foundation/Foundation.h>
#include "show.h"

@interface Listener : NSObject
@end
@implementation Listener
+ (void)loaded:(NSNotification *)note {
    OBJECT([[[note userInfo] objectForKey:NSLoadedClasses] sortedArrayUsingSelector:@selector(compare:)]);
}
@end

int main(void) {
    NSAutoreleasePool *pool = [NSAutoreleasePool new];
    NSFileManager *files = [NSFileManager defaultManager];
    NSString *path = [[files currentDirectoryPath] stringByAppendingPathComponent:@"Plugin.bundle"];
    [files createDirectoryAtPath:@"Plugin.bundle/Resources" withIntermediateDirectories:YES attributes:nil
                           error:NULL];
    [files copyItemAtPath:@"../plugin.so" toPath:@"Plugin.bundle/Plugin" error:NULL];
    [@"{NSExecutable = Plugin; NSPrincipalClass = Principal;}"
        writeToFile:@"Plugin.bundle/Resources/Info-gnustep.plist" atomically:NO];
    [[NSNotificationCenter defaultCenter] addObserver:[Listener class] selector:@selector(loaded:)
                                                 name:NSBundleDidLoadNotification object:nil];

    NSBundle *bundle = [NSBundle bundleWithPath:path];
    TRUTH([@"word" respondsToSelector:@selector(shouted)]);
    TRUTH([bundle load]);
    OBJECT([[bundle principalClass] new]);
    CLASS([bundle classNamed:@"Assistant"]);
    TRUTH([NSBundle bundleForClass:NSClassFromString(@"Assistant")] == bundle);
    OBJECT([@"word" performSelector:@selector(shouted)]);
    [pool release];
}
