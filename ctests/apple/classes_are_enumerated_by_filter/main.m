#include "classes.h"
#include "events.h"
#include "plugins.h"
#include <objc/objc-internal.h>

@protocol Barking
@end

@interface PetDog : NSObject <Barking>
@end
@implementation PetDog
@end

@interface Puppy : PetDog
@end
@implementation Puppy
@end

static void list(const void *image, const char *prefix, Protocol *protocol, Class superclass) {
    objc_enumerateClasses(image, prefix, protocol, superclass, ^(Class cls, BOOL *stop UNUSED) {
        note(class_getName(cls));
    });
}

int main(void) {
    void *plugin = open_plugin("./plugin_pets.so");
    make_class([PetDog class], "PetRobot");

    // No image means the caller's.
    list(NULL, "Pet", nil, Nil);
    CHECK_EVENTS("PetDog");
    list(NULL, NULL, @protocol(Barking), Nil);
    CHECK_EVENTS("PetDog Puppy");
    list(NULL, NULL, nil, [PetDog class]);
    CHECK_EVENTS("Puppy");
    list(plugin, NULL, nil, Nil);
    CHECK_EVENTS("PetRock");
    list(OBJC_DYNAMIC_CLASSES, "Pet", nil, Nil);
    CHECK_EVENTS("PetRobot");

    objc_enumerateClasses(NULL, NULL, nil, Nil, ^(Class cls UNUSED, BOOL *stop) {
        note("once");
        *stop = YES;
    });
    CHECK_EVENTS("once");

    unsigned count;
    Class rock = objc_getClass("PetRock");
    Class *classes = objc_copyClassesForImage(class_getImageName(rock), &count);
    CHECK(count == 1 && classes[0] == rock && !classes[1]);
    free(classes);
}
