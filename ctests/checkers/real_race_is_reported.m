// under: tsan reports data race
#include "turns.h"

@interface Tally : NSObject {
    volatile long total;
}
@end
@implementation Tally
- (void)add { total++; }
@end

static Tally *tally;

static void add(int index UNUSED) { [tally add]; }

int main(void) {
    tally = [Tally new];
    take_turns(add);
}
