// Printing what a differential test observes, each value beside the expression that gave it.
#pragma once
#include <objc/message.h>
#include <objc/runtime.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

// GCC sees no use in @throw, @synchronized or a synthesized setter.
#pragma GCC diagnostic ignored "-Wunused-parameter"
#pragma GCC diagnostic ignored "-Wunused-but-set-parameter"

#define AS(type, function) ((type)(void (*)(void))(function))

static inline const char *or_null(const char *text) { return text ? text : "(null)"; }

#define NUMBER(...) printf("%s = %ld\n", #__VA_ARGS__, (long)(__VA_ARGS__))
#define TRUTH(...) printf("%s = %s\n", #__VA_ARGS__, (__VA_ARGS__) ? "yes" : "no")
#define REAL(...) printf("%s = %g\n", #__VA_ARGS__, (double)(__VA_ARGS__))
#define TEXT(...) printf("%s = \"%s\"\n", #__VA_ARGS__, or_null(__VA_ARGS__))
#define CLASS(...) printf("%s = %s\n", #__VA_ARGS__, class_getName(__VA_ARGS__))
#define OBJECT(...) printf("%s = %s\n", #__VA_ARGS__, or_null([[(__VA_ARGS__) description] UTF8String]))

static inline int by_text(const void *left, const void *right) {
    return strcmp(*(const char *const *)left, *(const char *const *)right);
}

// Prints the sorted names in a copied list, and frees it. `call` stores its length in `count`.
#define LIST(name_of, call)                                                            \
    do {                                                                               \
        unsigned count = 99;                                                           \
        __auto_type list = call;                                                       \
        const char *names[count + 1];                                                  \
        for (unsigned i = 0; i < count; i++) names[i] = or_null(name_of(list[i]));     \
        qsort(names, count, sizeof *names, by_text);                                   \
        printf("%s = %u:", #call, count);                                              \
        for (unsigned i = 0; i < count; i++) printf(" %s", names[i]);                  \
        puts(list && list[count] ? " (unterminated)" : "");                            \
        free(list);                                                                    \
    } while (0)

// Runs a statement in a child, and prints how that ended. The runtimes' own messages may differ.
#define ENDING(...)                                                                    \
    do {                                                                               \
        int status;                                                                    \
        if (!fork()) {                                                                 \
            if (freopen("/dev/null", "w", stderr)) { __VA_ARGS__; }                    \
            _exit(0);                                                                  \
        }                                                                              \
        wait(&status);                                                                 \
        if (WIFSIGNALED(status)) printf("%s: signal %d\n", #__VA_ARGS__, WTERMSIG(status)); \
        else printf("%s: exit %d\n", #__VA_ARGS__, WEXITSTATUS(status));               \
    } while (0)

// Unbuffered, so that a crash loses nothing and a child repeats nothing.
__attribute__((constructor(101))) static void unbuffer(void) { setvbuf(stdout, NULL, _IONBF, 0); }
