// arc
#include "counted.h"

typedef struct {
    id strong;
    __weak id weak;
} Pair;

@interface Holder : NSObject {
  @public
    id several[3];
    Pair pair;
    __weak id weak;
}
@end
@implementation Holder
@end

static NOINLINE void fill(id __autoreleasing *out) { *out = [Counted new]; }
static NOINLINE Pair pass(Pair pair) { return pair; }

int main(void) {
    __weak id observer;
    @autoreleasepool {
        Holder *holder = [Holder new];
        for (int i = 0; i < 3; i++) holder->several[i] = [Counted new];
        id filled;
        fill(&filled);
        holder->pair = pass((Pair){filled, filled});
        observer = holder->weak = filled;
        CHECK(holder->pair.weak == filled && observer == filled);
    }
    CHECK_EQ(deallocations(), 4);
    CHECK_EQ(observer, nil);
}
