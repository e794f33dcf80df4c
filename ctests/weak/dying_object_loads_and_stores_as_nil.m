#include "last_words.h"
#include <objc/objc-arc.h>

static id earlier;

int main(void) {
    __block int deaths = 0;
    id bystander = [NSObject new];
    void (^refer_to)(id) = ^(id dying) {
        id weak;
        CHECK_EQ(objc_loadWeakRetained(&earlier), nil);
        objc_copyWeak(&weak, &earlier);
        CHECK_EQ(weak, nil);
        CHECK(!objc_initWeak(&weak, dying) && !weak);
        objc_storeWeak(&weak, bystander);
        CHECK(!objc_storeWeak(&weak, dying) && !weak);
        deaths++;
    };
    id object = [LastWords newWithAction:refer_to];
    objc_initWeak(&earlier, object);
    [object release];
    CHECK_EQ(deaths, 1);
}
