// Finding, inspecting, changing and building classes.
#include "root.h"

Class objc_get_class(const char *name), objc_get_meta_class(const char *name);
Class objc_lookup_class(const char *name);
extern Class (*_objc_lookup_class)(const char *name);

@interface Shape : Root
@end
@implementation Shape
+ (long)kinds { return 0; }
- (long)one { return 1; }
- (long)two { return 2; }
@end
@interface Square : Shape
@end
@implementation Square
@end

static long nine(id self, SEL _cmd) { return 9; }
static const char *method_name(Method method) { return sel_getName(method_getName(method)); }

static Class supply(const char *name) {
    printf("asked for %s\n", name);
    return strcmp(name, "Alias") ? Nil : objc_lookUpClass("Shape");
}

static void find(void) {
    Class meta = objc_getMetaClass("Square");
    CLASS(Nil);
    CLASS(objc_getClass(NULL));
    CLASS(objc_lookUpClass(NULL));
    CLASS(objc_getMetaClass("Absent"));
    CLASS(objc_getRequiredClass("Shape"));
    CLASS(objc_lookup_class("Absent"));
    TRUTH(objc_get_meta_class("Square") == meta);
    TRUTH(class_isMetaClass(meta));
    TRUTH(class_isMetaClass(Nil));
    CLASS(class_getSuperclass(meta));
    TRUTH(class_isMetaClass(object_getClass((id)meta)));
    CLASS(class_getSuperclass([Root class]));
    ENDING(objc_getRequiredClass("Absent"));
    ENDING(objc_get_class("Absent"));

    _objc_lookup_class = supply;
    CLASS(objc_getClass("Alias"));
    CLASS(objc_get_class("Alias"));
    CLASS(objc_lookup_class("Alias"));
    _objc_lookup_class = NULL;
    TRUTH(objc_setGetUnknownClassHandler(supply));
    CLASS(objc_getClass("Alias"));
    CLASS(objc_getClass("Absent"));
    CLASS(objc_get_class("Alias"));
    CLASS(objc_getMetaClass("Alias"));
    CLASS(objc_lookUpClass("Alias"));
    TRUTH(objc_setGetUnknownClassHandler(NULL) == supply);

    Class *all = calloc(64, sizeof(Class));
    NUMBER(objc_getClassList(NULL, 0));
    NUMBER(objc_getClassList(all, 2));
    LIST(class_getName, (count = objc_getClassList(all, 63), all));
    NUMBER(class_getVersion([Shape class]));
    class_setVersion([Shape class], -5);
    class_setVersion(Nil, 1);
    NUMBER(class_getVersion([Shape class]));
    NUMBER(class_getVersion([Square class]));
    NUMBER(class_getVersion(Nil));
}

static void change(void) {
    Class shape = [Shape class], square = [Square class];
    id object = [Square new];
    IMP imp = AS(IMP, nine);
    Method one = class_getInstanceMethod(square, @selector(one));
    Method two = class_getInstanceMethod(shape, @selector(two));
    LIST(method_name, class_copyMethodList(shape, &count));
    LIST(method_name, class_copyMethodList(object_getClass(shape), &count));
    LIST(method_name, class_copyMethodList(square, &count));
    LIST(method_name, class_copyMethodList(Nil, &count));
    TEXT(method_name(class_getClassMethod(square, @selector(kinds))));
    TEXT(sel_getName(method_getDescription(one)->name));
    TEXT(method_getDescription(one)->types);
    TRUTH(method_getDescription(NULL) || method_getName(NULL) || method_getImplementation(NULL));
    NUMBER([object one]);
    method_exchangeImplementations(one, two);
    method_exchangeImplementations(one, NULL);
    NUMBER([object one]);
    TRUTH(method_setImplementation(one, NULL));
    TRUTH(method_setImplementation(one, imp));
    TRUTH(method_getImplementation(one) == imp);
    NUMBER([object one]);
    NUMBER([object two]);
    TRUTH(class_addMethod(shape, @selector(two), imp, "l@:"));
    TRUTH(class_addMethod(square, @selector(two), imp, NULL));
    TRUTH(class_addMethod(square, @selector(two), NULL, "l@:"));
    TRUTH(class_addMethod(square, @selector(two), imp, "l@:"));
    NUMBER([object two]);
    TRUTH(class_replaceMethod(square, @selector(two), method_getImplementation(two), "l@:") == imp);
    NUMBER([object two]);
    TRUTH(class_replaceMethod(square, @selector(three), imp, "l@:"));
    TRUTH(class_respondsToSelector(square, @selector(three)));
}

static void build(void) {
    CLASS(objc_allocateClassPair(Nil, "Shape", 0));
    CLASS(objc_allocateClassPair(Nil, NULL, 0));
    Class built = objc_allocateClassPair([Shape class], "Built", 0);
    CLASS(objc_getClass("Built"));
    CLASS(class_getSuperclass(built));
    CLASS(objc_allocateClassPair(built, "TooSoon", 0));
    TRUTH(class_addIvar(built, "small", 1, 0, "c"));
    TRUTH(class_addIvar(built, "wide", 8, 3, "d"));
    TRUTH(class_addIvar(built, "last", 2, 1, "s"));
    TRUTH(class_addIvar(built, "wide", 8, 3, "d"));
    TRUTH(class_addIvar(built, "isa", 8, 3, "#"));
    TRUTH(class_addIvar(built, "empty", 0, 0, "c"));
    TRUTH(class_addIvar(built, "untyped", 1, 0, NULL));
    LIST(ivar_getName, class_copyIvarList(built, &count));
    TRUTH(class_addMethod(object_getClass(built), @selector(kinds), AS(IMP, nine), "l@:"));
    objc_registerClassPair(built);
    objc_registerClassPair(Nil);
    TRUTH(class_addIvar(built, "late", 1, 0, "c"));
    LIST(ivar_getName, class_copyIvarList(built, &count));
    NUMBER(ivar_getOffset(class_getInstanceVariable(built, "wide")));
    // objc-rt rounds the size of a built class up to whole words, as compilers do.
    NUMBER((class_getInstanceSize(built) + 7) / 8);
    NUMBER([objc_getClass("Built") kinds]);
    NUMBER([[built new] two]);

    objc_disposeClassPair(objc_allocateClassPair(Nil, "Lone", 0));
    Class lone = objc_allocateClassPair(Nil, "Lone", 16);
    class_addIvar(lone, "isa", sizeof(Class), 3, "#");
    class_addMethod(lone, @selector(one), AS(IMP, nine), "l@:");
    objc_registerClassPair(lone);
    NUMBER([class_createInstance(lone, 0) one]);
    // A registered class stays.
    objc_disposeClassPair(lone);
    objc_disposeClassPair(Nil);
    CLASS(objc_getClass("Lone"));
}

int main(void) {
    find();
    change();
    build();
}
