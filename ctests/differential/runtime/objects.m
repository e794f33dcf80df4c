// Instances, their variables and accessors, the runtime's own classes, and its allocator.
#include "root.h"
#include <objc/NXConstStr.h>
#include <objc/Protocol.h>

void objc_copyStruct(void *to, const void *from, ptrdiff_t size, BOOL atomic, BOOL strong);

typedef struct { double x, y, z; } Point;

@interface Value : Root
@end
@implementation Value
- (id)retain { return puts("retain"), self; }
- (void)release { puts("release"); }
- (id)autorelease { return puts("autorelease"), self; }
- (id)copyWithZone:(void *)zone { return puts("copy"), [Value new]; }
@end

@interface Box : Root {
  @public
    id kept, copied, quick;
    Point point;
    char last;
}
@property(retain) id kept;
@property(copy) id copied;
@property(retain, nonatomic) id quick;
@property Point point;
@end
@implementation Box
@synthesize kept, copied, quick, point;
@end
@interface Crate : Box
@end
@implementation Crate
@end

static void variables(void) {
    Class class = [Box class];
    Ivar kept = class_getInstanceVariable([Crate class], "kept");
    LIST(ivar_getName, class_copyIvarList(class, &count));
    LIST(ivar_getTypeEncoding, class_copyIvarList(class, &count));
    LIST(ivar_getName, class_copyIvarList([Crate class], &count));
    NUMBER(ivar_getOffset(class_getInstanceVariable(class, "last")));
    NUMBER(class_getInstanceSize(class));
    NUMBER(class_getInstanceSize(Nil));
    TRUTH(ivar_getName(NULL) || ivar_getOffset(NULL) || ivar_getTypeEncoding(NULL));
    TRUTH(class_getInstanceVariable(class, "absent") || class_getInstanceVariable(class, NULL));
    TRUTH(class_getClassVariable(class, "kept"));
    class_setIvarLayout(class, "\x01");
    class_setWeakIvarLayout(class, "\x01");
    class_ivar_set_gcinvisible(class, "kept", NO);
    TRUTH(class_getIvarLayout(class) || class_getWeakIvarLayout(class));

    Box *box = class_createInstance(class, 8);
    id value = [Value new];
    void *read = NULL;
    object_setIvar(box, kept, value);
    TRUTH(object_getIvar(box, kept) == value);
    TRUTH(object_getIvar(nil, kept));
    TEXT(ivar_getName(object_setInstanceVariable(box, "quick", value)));
    TEXT(ivar_getName(object_getInstanceVariable(box, "quick", &read)));
    TRUTH(read == value);
    NUMBER((char *)object_getIndexedIvars(box) - (char *)box);
    strcpy(object_getIndexedIvars(box), "extra");
    Box *copy = object_copy(box, 8);
    TRUTH(copy != box && copy->kept == value);
    TEXT(object_getIndexedIvars(copy));
    CLASS(object_setClass(copy, [Crate class]));
    TEXT(object_getClassName(copy));
    TEXT(object_getClassName(nil));
    CLASS(object_setClass(nil, class));
    TRUTH(object_dispose(copy) || object_dispose(nil) || object_copy(nil, 0));
}

static void accessors(void) {
    Box *box = [Box new];
    id value = [Value new];
    [box setKept:value];
    TRUTH([box kept] == value);
    [box setKept:[Value new]];
    TRUTH(box->kept == value);
    [box setCopied:value];
    TRUTH([box copied] == value);
    [box setQuick:value];
    TRUTH([box quick] == value);
    [box setQuick:nil];
    TRUTH([box quick] == nil);
    [box setPoint:(Point){1, 2, 3}];
    Point point = [box point], other;
    objc_copyStruct(&other, &point, sizeof point, YES, NO);
    REAL(other.z);
    // GCC records no properties.
    LIST(property_getName, class_copyPropertyList([Box class], &count));
    TEXT(property_getAttributes(class_getProperty([Box class], "kept")));
    TEXT(property_getName(NULL));
}

static void built_in(void) {
    NXConstantString *string = @"constant";
    id object = class_createInstance(objc_getClass("Object"), 0);
    TEXT([string cString]);
    NUMBER([string length]);
    CLASS([string class]);
    CLASS([object class]);
    CLASS([Object class]);
    TRUTH([object isEqual:object]);
    TRUTH([object isEqual:string]);
    const char *names[] = {"Object", "Protocol", "NXConstantString"};
    for (int i = 0; i < 3; i++) {
        CLASS(class_getSuperclass(objc_getClass(names[i])));
        NUMBER(class_getInstanceSize(objc_getClass(names[i])));
    }
    TRUTH([Protocol class] && [NXConstantString class]);
}

int main(void) {
    variables();
    accessors();
    built_in();
    char *text = objc_realloc(strcpy(objc_malloc(4), "abc"), 4096), *zeros = objc_calloc(8, 8);
    TEXT(text);
    NUMBER(zeros[63]);
    free(text);
    objc_free(zeros);
    objc_free(objc_atomic_malloc(1));
    objc_free(NULL);
}
