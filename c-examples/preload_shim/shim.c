// An LD_PRELOAD shim that interposes a runtime call and swizzles a method, in a program that it did not build.
//
//   clang $(pkg-config --variable=objcflags objc-rt) main.m -o door $(pkg-config --cflags --libs objc-rt)
//   cc -shared -fPIC shim.c -o shim.so $(pkg-config --cflags --libs objc-rt)
//   LD_PRELOAD=./shim.so ./door
#define _GNU_SOURCE
#include <dlfcn.h>
#include <objc/runtime.h>
#include <stdio.h>

// The loader finds this definition before the runtime's, which is then the next one.
Class objc_getClass(const char *name) {
    Class (*next)(const char *) = (Class (*)(const char *))dlsym(RTLD_NEXT, "objc_getClass");
    printf("shim: objc_getClass(\"%s\")\n", name);
    return next(name);
}

static void (*original_open)(id, SEL);

static void logged_open(id self, SEL _cmd) {
    printf("shim: -[%s %s]\n", object_getClassName(self), sel_getName(_cmd));
    original_open(self, _cmd);
}

// The program's own constructors have not run yet, but the runtime knows its classes already.
__attribute__((constructor)) static void swizzle(void) {
    Method open = class_getInstanceMethod(objc_lookUpClass("Door"), sel_registerName("open"));
    if (open)
        original_open = (void (*)(id, SEL))method_setImplementation(open, (IMP)logged_open);
}
