// Building classes and sending to them by name, from C or Objective-C.
#pragma once

#include "check.h"

#define SELF_AND_CMD id self UNUSED, SEL cmd UNUSED

static inline int answer_one(SELF_AND_CMD) { return 1; }
static inline int answer_two(SELF_AND_CMD) { return 2; }
static inline int answer_three(SELF_AND_CMD) { return 3; }

#define ONE CAST(IMP, answer_one)
#define TWO CAST(IMP, answer_two)
#define THREE CAST(IMP, answer_three)
#define INT_GETTER "i16@0:8"

typedef int (*IntGetter)(id, SEL);
typedef id (*ObjectGetter)(id, SEL);

// What to call in order to send a message.
#ifdef ABI_GCC
#define SENDER(receiver, selector) objc_msg_lookup(receiver, selector)
#else
#define SENDER(receiver, selector) objc_msgSend
#endif

static inline int send_int(id receiver, SEL selector) {
    return CAST(IntGetter, SENDER(receiver, selector))(receiver, selector);
}

static inline id send_object(id receiver, const char *name) {
    SEL selector = sel_registerName(name);
    return CAST(ObjectGetter, SENDER(receiver, selector))(receiver, selector);
}

static inline Class root_class(void) { return objc_lookUpClass("NSObject"); }

static inline Class make_class(Class superclass, const char *name) {
    Class cls = objc_allocateClassPair(superclass, name, 0);
    CHECK(cls);
    objc_registerClassPair(cls);
    return cls;
}

// The result lasts until this thread's next call.
static inline const char *numbered(const char *prefix, int number) {
    static __thread char name[64];
    snprintf(name, sizeof name, "%s%d", prefix, number);
    return name;
}

static inline SEL numbered_selector(int number) { return sel_registerName(numbered("selector", number)); }

// How many of the class's own methods have this name.
static inline int times_listed(Class cls, const char *name) {
    unsigned count;
    int found = 0;
    Method *methods = class_copyMethodList(cls, &count);
    for (unsigned i = 0; i < count; i++) found += !strcmp(sel_getName(method_getName(methods[i])), name);
    free(methods);
    return found;
}
