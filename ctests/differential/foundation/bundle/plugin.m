#import <Foundation/Foundation.h>

@interface Principal : NSObject
@end
@implementation Principal
- (NSString *)description { return @"the principal class"; }
@end

@interface Assistant : Principal
@end
@implementation Assistant
@end

@implementation NSString (Plugin)
- (NSString *)shouted { return [[self uppercaseString] stringByAppendingString:@"!"]; }
@end
