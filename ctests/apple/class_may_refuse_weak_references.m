#include "check.h"
#include <objc/objc-arc.h>
#include <objc/objc-internal.h>

static BOOL allows_storing, allows_loading;

@interface Choosy : NSObject
@end
@implementation Choosy
- (BOOL)allowsWeakReference { return allows_storing; }
- (BOOL)retainWeakReference { return allows_loading && _objc_rootTryRetain(self); }
@end

int main(void) {
    id object = [Choosy new], weak;
    CHECK(!objc_initWeakOrNil(&weak, object) && !weak);
    CHECK(!objc_storeWeakOrNil(&weak, object) && !weak);

    allows_storing = YES;
    CHECK_EQ(objc_storeWeakOrNil(&weak, object), object);
    CHECK_EQ(objc_loadWeakRetained(&weak), nil);
    allows_loading = YES;
    CHECK_EQ(objc_loadWeakRetained(&weak), object);
    CHECK_EQ([object retainCount], 2);
}
