#include "check.h"

@interface Narrow : NSObject {
  @public
    char tag;
}
@end
@implementation Narrow
@end

@interface Packed : Narrow {
  @public
    unsigned low : 3, high : 4;
    double weight;
}
@end
@implementation Packed
@end

int main(void) {
    Packed *packed = [Packed new];
    packed->tag = 'x';
    packed->low = 5;
    packed->high = 9;
    double weight = 2.5, *stored;
    CHECK(object_setInstanceVariable(packed, "weight", &weight));
    CHECK(packed->tag == 'x' && packed->low == 5 && packed->high == 9 && packed->weight == 2.5);
    CHECK(object_getInstanceVariable(packed, "weight", (void **)&stored));
    CHECK_EQ(stored, &packed->weight);
    [packed release];
}
