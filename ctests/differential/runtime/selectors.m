#include "root.h"

@interface Typed : Root
@end
@implementation Typed
- (int)single:(double)value { return value; }
- (int)clash { return 1; }
@end
@interface Other : Root
@end
@implementation Other
- (double)clash { return 2; }
@end

int main(void) {
    TEXT(sel_getName(NULL));
    TEXT(sel_getTypeEncoding(NULL));
    TRUTH(sel_registerName(NULL));
    TRUTH(sel_registerTypedName(NULL, "v@:"));
    TRUTH(sel_getTypedSelector(NULL));
    TRUTH(sel_isEqual(NULL, NULL));
    TRUTH(sel_isEqual(@selector(clash), NULL));

    char name[] = "fresh:", types[] = "v20@0:8i16";
    SEL plain = sel_registerName(name);
    TRUTH(sel_getTypedSelector("fresh:"));
    SEL typed = sel_registerTypedName(name, types);
    name[0] = types[0] = 'x';
    TEXT(sel_getName(typed));
    TEXT(sel_getTypeEncoding(plain));
    TEXT(sel_getTypeEncoding(typed));
    TRUTH(plain == sel_getUid("fresh:"));
    TRUTH(plain == sel_registerTypedName("fresh:", NULL));
    TRUTH(plain == typed);
    TRUTH(sel_isEqual(plain, typed));
    TRUTH(typed == sel_registerTypedName("fresh:", "v20@0:8i16"));
    TRUTH(typed == sel_registerTypedName("fresh:", "Vv24@0:8i20"));
    TRUTH(typed == sel_getTypedSelector("fresh:"));
    TRUTH(typed == sel_registerTypedName("fresh:", "v24@0:8d16"));
    TRUTH(sel_getTypedSelector("fresh:"));
    LIST(sel_getTypeEncoding, sel_copyTypedSelectorList("fresh:", &count));
    LIST(sel_getTypeEncoding, sel_copyTypedSelectorList("never", &count));
    LIST(sel_getTypeEncoding, sel_copyTypedSelectorList(NULL, &count));

    TEXT(sel_getTypeEncoding(@selector(single:)));
    TEXT(sel_getTypeEncoding(sel_getTypedSelector("single:")));
    TEXT(sel_getTypeEncoding(method_getName(class_getInstanceMethod([Other class], @selector(clash)))));
    TRUTH(sel_getTypedSelector("clash"));
    TRUTH(sel_isEqual(@selector(single:), sel_getUid("single:")));
    TRUTH(sel_isEqual(@selector(single:), @selector(clash)));
    TRUTH(class_respondsToSelector([Typed class], sel_registerTypedName("clash", "c@:")));
    class_addMethod([Typed class], sel_getUid("added"), AS(IMP, abort), "f16@0:8");
    TEXT(sel_getTypeEncoding(sel_getTypedSelector("added")));
}
