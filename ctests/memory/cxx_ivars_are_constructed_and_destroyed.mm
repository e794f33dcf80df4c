// arc: both
#include "events.h"

template <char Name> struct Noisy {
    Noisy() { note((const char[]){'+', Name, 0}); }
    ~Noisy() { note((const char[]){'-', Name, 0}); }
};

@interface Base : NSObject {
    Noisy<'a'> first;
    Noisy<'b'> second;
}
@end
@implementation Base
@end

@interface Bare : Base
@end
@implementation Bare
@end

@interface Leaf : Bare {
    Noisy<'c'> third;
}
@end
@implementation Leaf
@end

static void create_and_destroy(Class cls) {
    id object = [cls new];
    CHECK(object);
#if !__has_feature(objc_arc)
    [object release];
#endif
}

int main() {
    for (int round = 0; round < 2; round++) {
        create_and_destroy([Leaf class]);
        CHECK_EVENTS("+a +b +c -c -b -a");
        create_and_destroy([Bare class]);
        CHECK_EVENTS("+a +b -b -a");
    }
}
