// The pair of classes that the object model's tests look at.
#pragma once

#include "check.h"

@class NSString;

@interface Person : NSObject {
  @public
    int age;
#ifdef ABI_GCC
    NSString *_name;
#endif
}
@property(copy, nonatomic) NSString *name;
- (void)eat;
+ (void)run;
@end

@interface Teacher : Person
- (Class)classThroughSuper;
@end

static int meals, runs;

@implementation Person
@synthesize name = _name;
- (void)eat { meals++; }
+ (void)run { runs++; }
@end

@implementation Teacher
- (Class)classThroughSuper { return [super class]; }
@end
