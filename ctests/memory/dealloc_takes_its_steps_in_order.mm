// not-under: valgrind asan (it replaces free, as they do)
#include "events.h"
#include "last_words.h"
#include <objc/objc-arc.h>

static char key;
static id watched, weak;

// The runtime's last step is only visible from inside the allocator.
extern "C" void __libc_free(void *);
extern "C" void free(void *block) noexcept {
#ifdef ABI_GNUSTEP
    // The block starts with the count, before the object.
    bool is_watched = watched && (uintptr_t)watched - (uintptr_t)block <= 16;
#else
    bool is_watched = block && block == watched;
#endif
    if (is_watched) {
        watched = nil;
        note(weak ? "free-before-weak" : "free");
    }
    __libc_free(block);
}

struct Member {
    ~Member() {
        note(objc_getAssociatedObject(watched, &key) ? "destructor" : "destructor-after-associations");
    }
};

@interface Owner : NSObject {
    Member member;
}
@end
@implementation Owner
- (void)dealloc {
    note("dealloc");
    [super dealloc];
}
@end

int main() {
    watched = [Owner new];
    objc_initWeak(&weak, watched);
    // Reads the variable itself, since a proper load gives nil from the moment that the count is zero.
    id value = [LastWords newWithAction:^(id) { note(weak ? "association" : "association-after-weak"); }];
    objc_setAssociatedObject(watched, &key, value, OBJC_ASSOCIATION_RETAIN_NONATOMIC);
    [value release];
    [watched release];
    CHECK_EVENTS("dealloc destructor association free");

    watched = [NSObject new];
    [watched release];
    CHECK_EVENTS("free");
}
