#include "root.h"
#include <dlfcn.h>

int category_loads;

@interface Host : Root
@end
@implementation Host
- (const char *)greeting { return "from the host"; }
@end
@interface Guest : Host
@end
@implementation Guest
@end

// Foundation reads a category's first two words, which are its name and its class's.
static void loaded(Class class, struct objc_category *category) {
    const char **names = (const char **)category;
    printf("callback %s", class_getName(class));
    if (names) printf(", category %s of %s", names[0], names[1]);
    puts("");
}

int main(void) {
    id guest = [Guest new];
    TEXT([guest greeting]);
    TRUTH(_objc_load_callback);
    _objc_load_callback = loaded;
    CLASS(objc_lookUpClass("Plugin"));
    TRUTH(dlopen("../plugin.so", RTLD_NOW));
    TRUTH(dlopen("../plugin.so", RTLD_NOW));
    TEXT([guest greeting]);
    NUMBER(category_loads);
    TEXT([[objc_getClass("Plugin") new] greeting]);
    TEXT(protocol_getName(objc_getProtocol("Plugged")));
}
