// Checks that every kind of metadata survived the link.

#include "classes.h"
#include "expect.h"
#include <dlfcn.h>
#include <objc/NSString.h>
#include <objc/objc-runtime.h>
#include <string.h>

static void checkClasses(void) {
    EXPECT([Base loads] == 3);
    EXPECT(class_getSuperclass([Base class]) == [NSObject class]);
    EXPECT(objc_getClass("NSObject") == [NSObject class]);
    EXPECT(objc_getClass("Unmentioned") != Nil);

    Shape *shape = [Shape new];
    shape.width = 5;
    EXPECT([shape area] == 25);
    EXPECT([shape perimeter] == 20);
}

static void checkReferences(void) {
    EXPECT(@selector(area) == sel_registerName("area"));
    EXPECT(measuredProtocol() == @protocol(Measured));
    EXPECT(measuredProtocol() == objc_getProtocol("Measured"));
    EXPECT([Shape conformsToProtocol:measuredProtocol()]);
    EXPECT(class_getMethodImplementation([Shape class], sel_registerName("absent")) == _objc_msgForward);
}

// Each of these rests on data that the runtime exports, which a non-PIE program may copy.
static void checkLanguage(void) {
    EXPECT(strcmp(@"literal".UTF8String, "literal") == 0);

    Shape *shape = [Shape new];
    id block = [^{ return shape; } copy];
    EXPECT([block isKindOfClass:[NSObject class]]);
    EXPECT(((Shape * (^)(void)) block)() == shape);

    id caught = nil;
    @try {
        @throw shape;
    } @catch (NSString *wrong) {
        EXPECT(!wrong);
    } @catch (Base *thrown) {
        caught = thrown;
    }
    EXPECT(caught == shape);
}

static void checkPlugin(void) {
#ifndef WITHOUT_PLUGIN
    EXPECT(dlopen("./plugin.so", RTLD_NOW) != NULL);
    EXPECT([Base loads] == 4);
    Base *triangle = [objc_getClass("Triangle") new];
    EXPECT([triangle sides] == 3);
    EXPECT([triangle conformsToProtocol:@protocol(Measured)]);
    EXPECT([[Shape new] respondsToSelector:sel_registerName("plugged")]);
#endif
}

int main(void) {
    @autoreleasepool {
        checkClasses();
        checkReferences();
        checkLanguage();
        checkPlugin();
    }
    return 0;
}
