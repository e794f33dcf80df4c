// The archivers, which record class names, versions, selectors and type encodings.
#import <Foundation/Foundation.h>
#include "show.h"

typedef struct { char tag; double weight; short counts[3]; } Record;

@interface Parcel : NSObject <NSCoding> {
  @public
    id contents;
    Record record;
    SEL action;
}
@end
@implementation Parcel
+ (void)initialize { [self setVersion:3]; }
- (void)encodeWithCoder:(NSCoder *)coder {
    if ([coder allowsKeyedCoding]) return [coder encodeObject:contents forKey:@"contents"];
    [coder encodeObject:contents];
    [coder encodeValueOfObjCType:@encode(Record) at:&record];
    [coder encodeValueOfObjCType:@encode(SEL) at:&action];
}
- (id)initWithCoder:(NSCoder *)coder {
    if ([coder allowsKeyedCoding]) {
        contents = [[coder decodeObjectForKey:@"contents"] retain];
        return self;
    }
    NUMBER([coder versionForClassName:@"Parcel"]);
    contents = [[coder decodeObject] retain];
    [coder decodeValueOfObjCType:@encode(Record) at:&record];
    [coder decodeValueOfObjCType:@encode(SEL) at:&action];
    return self;
}
- (NSString *)description {
    return [NSString stringWithFormat:@"%@ %d %g %d %s", contents, record.tag, record.weight,
                                      record.counts[2], sel_getName(action)];
}
@end

int main(void) {
    NSAutoreleasePool *pool = [NSAutoreleasePool new];
    Parcel *parcel = [Parcel new];
    parcel->contents = [NSArray arrayWithObjects:@"text", [NSNumber numberWithDouble:2.5], nil];
    parcel->record = (Record){1, 2.25, {3, 4, 5}};
    parcel->action = @selector(description);
    NSData *data = [NSArchiver archivedDataWithRootObject:parcel];
    OBJECT(data);
    OBJECT([NSUnarchiver unarchiveObjectWithData:data]);
    OBJECT([NSKeyedUnarchiver unarchiveObjectWithData:[NSKeyedArchiver archivedDataWithRootObject:parcel]]);
    data = [NSJSONSerialization dataWithJSONObject:parcel->contents options:0 error:NULL];
    OBJECT([NSJSONSerialization JSONObjectWithData:data options:0 error:NULL]);
    [pool release];
}
