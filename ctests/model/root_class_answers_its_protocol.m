// abi: apple
#include "check.h"

@protocol Marked
@end

@interface Base : NSObject <Marked>
@end
@implementation Base
- (id)first:(id)first { return first; }
- (id)first:(id)UNUSED first second:(id)second { return second; }
- (id)copyWithZone:(void *)UNUSED zone { return self; }
- (id)mutableCopyWithZone:(void *)UNUSED zone { return [Base new]; }
@end

@interface Derived : Base
@end
@implementation Derived
@end

int main(void) {
    Derived *object = [Derived new], *other = [Derived new];
    CHECK([object self] == object && [object superclass] == [Base class] &&
          [Derived superclass] == [Base class]);
    CHECK([object isEqual:object] && ![object isEqual:other] && ![object isEqual:nil]);
    CHECK([object hash] == [object hash] && [object hash] != [other hash]);
    CHECK(![object isProxy]);

    CHECK([object respondsToSelector:@selector(first:)] && ![Derived respondsToSelector:@selector(first:)]);
    CHECK([Derived instancesRespondToSelector:@selector(first:)]);
    CHECK([object conformsToProtocol:@protocol(Marked)] && [Derived conformsToProtocol:@protocol(Marked)]);
    CHECK([object conformsToProtocol:@protocol(NSObject)] &&
          ![NSObject conformsToProtocol:@protocol(Marked)]);

    IMP first = class_getMethodImplementation([Base class], @selector(first:));
    CHECK_EQ([object methodForSelector:@selector(first:)], first);
    CHECK_EQ([Derived instanceMethodForSelector:@selector(first:)], first);

    CHECK_EQ([object performSelector:@selector(self)], object);
    CHECK_EQ([object performSelector:@selector(first:) withObject:other], other);
    CHECK_EQ([object performSelector:@selector(first:second:) withObject:nil withObject:other], other);
    CHECK_EQ([object copy], object);
    CHECK_EQ([[object mutableCopy] class], [Base class]);

    // Classes are immortal.
    for (int i = 0; i < 3; i++) [(id)[Derived class] release];
    CHECK_EQ([(id)[Derived class] retain], [Derived class]);
}
