#include "last_words.h"
#include "threading.h"

static char key, other_key;
static id owner;
static int deaths;

static void attach_reentrant_value(void) {
    id value = [LastWords newWithAction:^(id dying UNUSED) {
        // On another thread, so that a recursive lock would not hide the fault.
        on_another_thread(^{ CHECK(!objc_getAssociatedObject(owner, &other_key)); });
        deaths++;
    }];
    objc_setAssociatedObject(owner, &key, value, OBJC_ASSOCIATION_RETAIN_NONATOMIC);
    [value release];
}

int main(void) {
    owner = [NSObject new];
    attach_reentrant_value();
    attach_reentrant_value();
    CHECK_EQ(deaths, 1);
    objc_removeAssociatedObjects(owner);
    CHECK_EQ(deaths, 2);
    attach_reentrant_value();
    [owner release];
    CHECK_EQ(deaths, 3);
}
