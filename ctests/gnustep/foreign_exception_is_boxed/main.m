#include "events.h"
#include <objc/hooks.h>
#include <unwind.h>

void throw_number(void);

@interface Box : NSObject {
  @public
    struct _Unwind_Exception *exception;
}
@end
@implementation Box
+ (id)exceptionWithForeignException:(struct _Unwind_Exception *)exception {
    Box *box = [self new];
    box->exception = exception;
    return box;
}
@end

static int64_t asked_about;

static Class box_class(int64_t exception_class) {
    asked_about = exception_class;
    return [Box class];
}

int main(void) {
    _objc_class_for_boxing_foreign_exception = box_class;
    @try {
        throw_number();
    } @catch (Box *box) {
        CHECK_EQ(box->exception->exception_class, asked_about);
        note("boxed");
    }
    CHECK_EVENTS("boxed");
}
