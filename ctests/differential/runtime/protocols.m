#include "root.h"
#include <objc/Protocol.h>

@protocol Named
- (const char *)name;
@end
@protocol Drawn <Named>
- (void)drawAt:(double)x;
+ (int)layers;
@optional
- (void)erase;
@end
@protocol Apart
@end

@interface Figure : Root <Drawn>
@end
@implementation Figure
- (const char *)name { return ""; }
- (void)drawAt:(double)x {}
+ (int)layers { return 0; }
@end
@interface Circle : Figure
@end
@implementation Circle
@end

static void describe(Protocol *protocol, BOOL required, BOOL instance) {
    SEL selectors[] = {@selector(name), @selector(drawAt:), @selector(layers), @selector(erase)};
    printf("required %d, instance %d\n", required, instance);
    for (int i = 0; i < 4; i++) {
        __auto_type found = protocol_getMethodDescription(protocol, selectors[i], required, instance);
        printf("  %s: %s %s\n", sel_getName(selectors[i]), sel_getName(found.name), or_null(found.types));
    }
    unsigned count = 99;
    __auto_type list = protocol_copyMethodDescriptionList(protocol, required, instance, &count);
    printf("  %u listed\n", count);
    for (int i = 0; list && list[i].name; i++) printf("  %s %s\n", sel_getName(list[i].name), list[i].types);
    free(list);
}

int main(void) {
    Protocol *drawn = @protocol(Drawn), *named = @protocol(Named), *apart = @protocol(Apart);
    TEXT(object_getClassName(drawn));
    TEXT(protocol_getName(objc_getProtocol("Named")));
    TRUTH(objc_getProtocol("Absent"));
    TEXT(protocol_getName([Root new]));
    TRUTH(objc_getProtocol(NULL));
    TRUTH([drawn isEqual:objc_getProtocol("Drawn")]);
    TRUTH([drawn isEqual:named]);
    TRUTH(protocol_isEqual(nil, nil));
    TRUTH(protocol_isEqual(drawn, nil));
    TRUTH(protocol_conformsToProtocol(drawn, named));
    TRUTH(protocol_conformsToProtocol(named, drawn));
    TRUTH(protocol_conformsToProtocol(named, named));
    TRUTH(protocol_conformsToProtocol(nil, nil));
    LIST(protocol_getName, objc_copyProtocolList(&count));
    LIST(protocol_getName, protocol_copyProtocolList(drawn, &count));
    LIST(protocol_getName, protocol_copyProtocolList(named, &count));
    LIST(property_getName, protocol_copyPropertyList(drawn, &count));
    TRUTH(protocol_getProperty(drawn, "name", YES, YES));
    for (int flags = 0; flags < 4; flags++) describe(drawn, flags >> 1, flags & 1);

    TRUTH(class_conformsToProtocol([Figure class], named));
    TRUTH(class_conformsToProtocol([Circle class], named));
    TRUTH(class_conformsToProtocol([Figure class], nil));
    TRUTH(class_addProtocol([Figure class], named));
    TRUTH(class_addProtocol([Figure class], [Root new]));
    TRUTH(class_addProtocol([Figure class], apart));
    TRUTH(class_addProtocol([Figure class], apart));
    LIST(protocol_getName, class_copyProtocolList([Figure class], &count));
    LIST(protocol_getName, class_copyProtocolList([Circle class], &count));
}
