// Classes that every ABI compiles, with a root class that leaves allocation to the runtime.
#include <objc/message.h>
#include <objc/runtime.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef __clang__
#pragma clang diagnostic ignored "-Wobjc-protocol-method-implementation"
#endif

@protocol Pet
- (int)sound;
@end

__attribute__((objc_root_class))
@interface Animal {
  @public
    Class isa;
    int legs;
    double weight;
    id friend;
}
+ (id)make;
- (int)sound;
- (void)die;
@end

@implementation Animal
+ (id)make {
    return class_createInstance(self, 0);
}
- (int)sound {
    return 1;
}
- (void)die {
    object_dispose(self);
}
@end

@interface Dog : Animal
@end

@implementation Dog
+ (void)initialize {
}
- (int)sound {
    return [super sound] + 1;
}
@end

// Never used.
@interface Cat : Animal <Pet>
@end

@implementation Cat
+ (void)initialize {
    puts("Cat was initialized");
}
- (int)sound {
    return 3;
}
@end

@implementation Cat (Grumpy)
- (int)sound {
    return 4;
}
@end

@interface Owl : Animal
@end

@implementation Owl
+ (void)load {
}
- (int)sound {
    return 5;
}
@end

@implementation Owl (Night)
+ (void)load {
}
- (int)sound {
    return 6;
}
@end
