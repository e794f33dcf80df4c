#include "classes.h"
#include <objc/hooks.h>

static id stand_in;
static int asked;

static IMP fresh_code(id receiver UNUSED, SEL selector) {
    CHECK_STR(sel_getName(selector), "answer");
    return asked++ ? THREE : TWO;
}

static id redirect(id receiver UNUSED, SEL selector UNUSED) { return stand_in; }

static int is_stand_in(id self, SEL cmd UNUSED) { return self == stand_in; }

static struct objc_slot *fresh_slot(id receiver UNUSED, SEL selector UNUSED) {
    static struct objc_slot slot;
    slot.method = ONE;
    return &slot;
}

int main(void) {
    id object = [NSObject new];
    SEL answer = @selector(answer);

    __objc_msg_forward3 = fresh_slot;
    CHECK_EQ(objc_msg_lookup_sender(&object, answer, nil)->method, ONE);

    // The hook's answer is good for one call, so it must not be cached.
    __objc_msg_forward2 = fresh_code;
    CHECK_EQ(send_int(object, answer), 2);
    CHECK_EQ(send_int(object, answer), 3);
    CHECK(!class_respondsToSelector([NSObject class], answer));

    stand_in = [make_class(root_class(), "StandIn") new];
    class_addMethod([stand_in class], answer, CAST(IMP, is_stand_in), INT_GETTER);
    objc_proxy_lookup = redirect;
    CHECK_EQ(send_int(object, answer), 1);
    CHECK_EQ(objc_msg_lookup2(&object, answer), CAST(IMP, is_stand_in));
    CHECK_EQ(object, stand_in);
}
