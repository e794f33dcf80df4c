// under: valgrind reports free'd
// under: asan reports heap-use-after-free
#include "check.h"

@interface Box : NSObject {
  @public
    volatile long contents;
}
@end
@implementation Box
@end

int main(void) {
    Box *box = [Box new];
    [box release];
    // An allocator that kept objects for reuse would now hide the fault.
    [Box new];
    return box->contents;
}
