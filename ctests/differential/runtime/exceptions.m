#include "root.h"
#include <objc/objc-exception.h>

@interface Fault : Root
@end
@implementation Fault
+ (BOOL)resolveInstanceMethod:(SEL)selector { @throw [self new]; }
@end
@interface Worse : Fault
@end
@implementation Worse
@end

// Reports a mutation after its first element.
@interface Changing : Root
@end
@implementation Changing
- (unsigned long)countByEnumeratingWithState:(struct __objcFastEnumerationState *)state
                                     objects:(id *)objects
                                       count:(unsigned long)count {
    objects[0] = objects[1] = self;
    state->itemsPtr = objects;
    state->mutationsPtr = &state->extra[0];
    state->extra[0] = 0;
    extern unsigned long *mutations;
    mutations = state->mutationsPtr;
    return state->state++ ? 0 : 2;
}
@end
unsigned long *mutations;

static void mutate(void) {
    id each;
    for (each in [Changing new]) *mutations += each != nil;
}

static void clean_up(int *variable) { puts("cleanup"); }

static void throw_through_frames(id exception) {
    __attribute__((cleanup(clean_up))) int variable = 0;
    @try {
        @throw exception;
    } @catch (Worse *worse) {
        puts("rethrowing");
        @throw;
    } @finally {
        puts("finally");
    }
}

#define CAUGHT(...)                                                              \
    @try {                                                                       \
        puts(#__VA_ARGS__);                                                      \
        __VA_ARGS__;                                                             \
    } @catch (Fault *fault) {                                                    \
        printf("caught %s as a Fault\n", object_getClassName(fault));            \
    } @catch (id other) {                                                        \
        printf("caught %s as an id\n", object_getClassName(other));              \
    }

static int only_id(Class class, id exception) {
    printf("matching %s with %s\n", object_getClassName(exception), class_getName(class));
    return class == Nil;
}

static void last_words(id exception) { printf("uncaught %s\n", object_getClassName(exception)); }
static void leave(id exception) { _exit(3); }
static void throw_it(id object) { @throw object; }
static IMP throwing_hook(id receiver, SEL selector) { @throw receiver; }

int main(void) {
    CAUGHT(throw_through_frames([Fault new]));
    CAUGHT(throw_through_frames([Worse new]));
    CAUGHT(throw_through_frames([Root new]));
    CAUGHT(throw_through_frames(nil));
    CAUGHT(objc_exception_throw([Fault class]));
    CAUGHT(objc_msg_lookup([Worse new], @selector(absent)));
    __objc_msg_forward2 = throwing_hook;
    CAUGHT(objc_msg_lookup([Root new], @selector(absent)));

    ENDING(mutate());
    objc_setEnumerationMutationHandler(last_words);
    ENDING(mutate());
    objc_setEnumerationMutationHandler(throw_it);
    CAUGHT(mutate());

    ENDING(throw_it([Fault new]));
    TRUTH(objc_setUncaughtExceptionHandler(last_words));
    ENDING(throw_it([Fault new]));
    TRUTH(objc_setUncaughtExceptionHandler(leave) == last_words);
    ENDING(throw_it([Fault new]));

    objc_exception_matcher original = objc_setExceptionMatcher(only_id);
    CAUGHT(throw_it([Worse new]));
    TRUTH(original && original([Fault class], [Worse new]));
    TRUTH(original && original([Worse class], [Fault new]));
    TRUTH(objc_setExceptionMatcher(original) == only_id);
    CAUGHT(throw_it([Worse new]));
}
