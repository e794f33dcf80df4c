// The program that docs/tour.md looks into. Its argument names the stop on the tour.
#include <objc/NSObject.h>
#include <objc/inspect.h>
#include <objc/objc-arc.h>
#include <objc/runtime.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

@interface Animal : NSObject {
    int legs;
}
@end

@implementation Animal
- (id)init {
    self = [super init];
    legs = 4;
    return self;
}
- (const char *)sound {
    return "...";
}
- (void)speak {
    puts([self sound]);
}
@end

@interface Dog : Animal
@end

@implementation Dog
- (const char *)sound {
    return "woof";
}
@end

@interface Cat : Animal
@end

@implementation Cat
- (const char *)sound {
    return "meow";
}
@end

#pragma clang diagnostic ignored "-Wobjc-protocol-method-implementation"
@implementation Cat (Grumpy)
- (const char *)sound {
    return "hiss";
}
@end

@interface Owner : NSObject {
  @public
    Animal *pet;
}
@end

@implementation Owner
- (id)forwardingTargetForSelector:(SEL)selector {
    return pet;
}
@end

static void show(char *description) {
    printf("%s\n", description);
    free(description);
}

int main(int argc, char **argv) {
    const char *stop = argc > 1 ? argv[1] : "";
    const int text = OBJC_DESCRIBE_TEXT;
    setvbuf(stdout, NULL, _IOLBF, 0);
    Dog *dog = [Dog new];

    if (!strcmp(stop, "isa")) {
        [dog retain];
        show(objc_describeObject(dog, text));
    } else if (!strcmp(stop, "cache")) {
        show(objc_describeSend(dog, @selector(speak), text));
        [dog speak];
        show(objc_describeSend(dog, @selector(speak), text));
        show(objc_describeCache(object_getClass(dog), text));
    } else if (!strcmp(stop, "category")) {
        [[Cat new] speak];
    } else if (!strcmp(stop, "association")) {
        static char key;
        objc_setAssociatedObject(dog, &key, [Owner new], OBJC_ASSOCIATION_RETAIN_NONATOMIC);
        show(objc_describeObject(dog, text));
    } else if (!strcmp(stop, "weak")) {
        id watcher;
        objc_initWeak(&watcher, dog);
        show(objc_describeObject(dog, text));
        [dog release];
        printf("after the release, the variable is %s\n", watcher ? "still set" : "nil");
        objc_destroyWeak(&watcher);
    } else if (!strcmp(stop, "forward")) {
        Owner *owner = [Owner new];
        owner->pet = dog;
        show(objc_describeSend(owner, @selector(speak), text));
        [(id)owner speak];
    } else if (!strcmp(stop, "zombie")) {
        [dog release];
        [dog speak];
    }
}
