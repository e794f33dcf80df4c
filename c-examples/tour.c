/* A tour of the runtime from plain C: make classes, send messages, and look at what happens inside. */

#include <objc/message.h>
#include <objc/objc-internal.h>
#include <objc/runtime.h>
#include <stdio.h>
#include <string.h>

static void heading(const char *text) {
    printf("\n== %s\n", text);
}

/* objc_msgSend passes its arguments on untouched, so it is cast to the method's type. */
static id send(id receiver, const char *name) {
    return ((id (*)(id, SEL))objc_msgSend)(receiver, sel_registerName(name));
}

static id person_greet(id self, SEL _cmd) {
    printf("   -[Person %s] runs for a %s\n", sel_getName(_cmd), object_getClassName(self));
    return self;
}

static id teacher_greet(id self, SEL _cmd) {
    printf("   -[Teacher %s] runs, and calls super\n", sel_getName(_cmd));
    struct objc_super super = {self, objc_getClass("Person")};
    return ((id (*)(struct objc_super *, SEL))objc_msgSendSuper)(&super, _cmd);
}

static id do_nothing(id self, SEL _cmd) {
    (void)_cmd;
    return self;
}

static Class make_class(const char *name, Class superclass, id (*greet)(id, SEL)) {
    Class cls = objc_allocateClassPair(superclass, name, 0);
    class_addMethod(cls, sel_registerName("greet"), (IMP)greet, "@16@0:8");
    objc_registerClassPair(cls);
    return cls;
}

static void show_isa_chain(id object) {
    printf("   an instance");
    for (Class cls = object_getClass(object), previous = Nil; cls != previous;) {
        printf(" -> %s%s", class_getName(cls), class_isMetaClass(cls) ? " (meta)" : "");
        previous = cls;
        cls = object_getClass((id)cls);
    }
    printf(" -> itself\n");
}

static void show_isa(id object, const char *moment) {
    unsigned long long isa;
    memcpy(&isa, object, sizeof isa);
    printf("   %-22s %016llx  class=%s has_assoc=%llu weakly_referenced=%llu count=%llu\n", moment, isa,
           class_getName((Class)(uintptr_t)(isa & objc_debug_isa_class_mask)), isa >> 1 & 1, isa >> 49 & 1,
           isa >> 51);
}

static void show_cache(Class cls, const char *selector) {
    /* After a class's isa, superclass and table comes the byte offset of its last 16-byte bucket. */
    uint32_t mask;
    memcpy(&mask, (char *)cls + 3 * sizeof(void *), sizeof mask);
    int used;
    free(class_copyImpCache(cls, &used));
    printf("   after %-9s %2d of %2u buckets used\n", selector, used, mask / 16 + 1);
}

int main(void) {
    heading("Two classes, made at run time");
    Class person = make_class("Person", objc_getClass("NSObject"), person_greet);
    Class teacher = make_class("Teacher", person, teacher_greet);
    id someone = send((id)teacher, "new");
    send(someone, "greet");

    heading("Each isa leads to a class, and a class's isa to its metaclass");
    show_isa_chain(someone);

    heading("The isa word also holds flags and the retain count");
    static char key;
    id weak;
    show_isa(someone, "new");
    objc_retain(someone);
    show_isa(someone, "retained");
    objc_setAssociatedObject(someone, &key, (id)person, OBJC_ASSOCIATION_ASSIGN);
    show_isa(someone, "given an association");
    objc_initWeak(&weak, someone);
    show_isa(someone, "weakly referenced");

    heading("Each new selector fills a bucket; the cache doubles before it is full");
    show_cache(teacher, "greet");
    for (int number = 1; number <= 7; number++) {
        char name[16];
        snprintf(name, sizeof name, "lesson%d", number);
        class_addMethod(teacher, sel_registerName(name), (IMP)do_nothing, "@16@0:8");
        send(someone, name);
        show_cache(teacher, name);
    }

    heading("The last release frees the object and clears its weak references");
    objc_release(someone);
    objc_release(someone);
    printf("   the weak variable is now %s\n", weak ? "still set" : "nil");
    objc_destroyWeak(&weak);
    return weak != nil;
}
