// arc
#include "counted.h"

@interface Holder : NSObject
@property(nonatomic) int number;
@property(nonatomic, strong) id strong;
@property(nonatomic, weak) id weak;
@end
@implementation Holder
@end

@interface Child : Holder
@property(nonatomic, strong) id more;
@end
@implementation Child
@end

// ARC may not name these, since they move references behind its back.
void *copy_object(id object, size_t extra_bytes) __asm__("object_copy");
static long count_of(void *object) {
    return CAST(long (*)(void *, SEL), objc_msgSend)(object, sel_registerName("retainCount"));
}

int main(void) {
    Counted *referent = [Counted new];
    Child *copy;
    @autoreleasepool {
        Child *original = [Child new];
        original.number = 7;
        original.strong = [Counted new];
        original.more = [Counted new];
        original.weak = referent;

        void *extra_reference = (__bridge_retained void *)original, *copied = copy_object(original, 0);
        CHECK_EQ(count_of(copied), 1);
        copy = (__bridge_transfer Child *)copied;
        original = (__bridge_transfer Child *)extra_reference;
        CHECK(copy.number == 7 && copy.strong == original.strong && copy.weak == referent);
    }
    CHECK_EQ(live_objects(), 3);
    [referent checkAlive];
    referent = nil;
    CHECK_EQ(copy.weak, nil);
    copy = nil;
    CHECK_EQ(live_objects(), 0);
}
