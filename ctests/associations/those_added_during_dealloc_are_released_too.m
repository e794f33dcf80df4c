#include "counted.h"
#include "last_words.h"

static char key;

static void attach(id owner, id value) {
    objc_setAssociatedObject(owner, &key, value, OBJC_ASSOCIATION_RETAIN_NONATOMIC);
    [value release];
}

int main(void) {
    [[LastWords newWithAction:^(id dying) { attach(dying, [Counted new]); }] release];
    CHECK_EQ(deallocations(), 1);

    // Here the owner's associations are already being removed.
    id owner = [NSObject new];
    attach(owner, [LastWords newWithAction:^(id dying UNUSED) { attach(owner, [Counted new]); }]);
    [owner release];
    CHECK_EQ(deallocations(), 2);
}
