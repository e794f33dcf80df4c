// Prints one JSON object that holds views from the C API.
#include "animals.h"

#if __has_include(<objc/inspect.h>)
#include <objc/inspect.h>
#include <objc/objc-arc.h>
#define HAS_SIDE_TABLES
#else
// With GCC's ABI, programs have only GCC's headers.
enum { OBJC_DESCRIBE_JSON = 1 };
Class objc_peekClass(const char *);
char *objc_describeObject(id, int), *objc_describeClass(Class, int), *objc_describeCache(Class, int);
char *objc_describeSend(id, SEL, int), *objc_describeMemory(int);
#endif

static void field(const char *name, char *json) {
    printf("\"%s\": %s,", name, json);
    free(json);
}

int main(void) {
    const int json = OBJC_DESCRIBE_JSON;
    Class cat = objc_peekClass("Cat");
    Dog *dog = [Dog make];
    dog->legs = -4;
    dog->weight = 2.5;
    dog->friend = (id)0x1000;
    SEL missing = sel_registerName("missing");

    printf("{");
    field("memory_before", objc_describeMemory(json));
    field("cat", objc_describeClass(cat, json));
    field("cat_cache", objc_describeCache(cat, json));
    field("cat_send", objc_describeSend((id)cat, @selector(make), json));
    field("cat_object", objc_describeObject((id)cat, json));
    field("owl", objc_describeClass(objc_peekClass("Owl"), json));
    field("cold", objc_describeSend(dog, @selector(sound), json));
    field("missing", objc_describeSend(dog, missing, json));
    field("dog", objc_describeObject(dog, json));
    field("memory_after", objc_describeMemory(json));
    [dog sound];
    field("warm", objc_describeSend(dog, @selector(sound), json));
    field("dog_cache", objc_describeCache(object_getClass(dog), json));
#ifdef HAS_SIDE_TABLES
    id weak;
    objc_initWeak(&weak, dog);
    objc_setAssociatedObject(dog, (void *)8, [Owl make], OBJC_ASSOCIATION_ASSIGN);
    field("marked", objc_describeObject(dog, json));
    objc_autoreleasePoolPush();
    field("pools", objc_describePools(json));
#endif
    printf("\"nil\": %s}", objc_describeObject(nil, json));
}
