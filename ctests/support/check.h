// Assertions for C, Objective-C and Objective-C++. Include this first.
//
// A failure exits with status 1 and never aborts, so it cannot pass for an expected fatal error.
#pragma once

#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif

#include <objc/message.h>
#include <objc/runtime.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#if defined(__GNUSTEP_RUNTIME__)
#define ABI_GNUSTEP 1
#elif defined(__GNU_LIBOBJC__)
#define ABI_GCC 1
#else
#define ABI_APPLE 1
#endif

#ifndef __has_feature
#define __has_feature(name) 0
#endif

#if defined(__OBJC__) && !defined(WITHOUT_NSOBJECT)
#include <objc/NSObject.h>
#endif

#if defined(__OBJC__) && defined(__clang__)
// CHECK_EQ compares selectors as it does any pointer.
#pragma clang diagnostic ignored "-Wcast-of-sel-type"
#endif

#define UNUSED __attribute__((unused))
#define NOINLINE __attribute__((noinline))
#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

// Changes a function's type. GCC warns about calling the result unless it has passed through a function.
typedef void (*Untyped)(void);
static inline Untyped untyped(Untyped function) { return function; }
#define CAST(type, function) ((type)untyped((Untyped)(function)))

// GCC has no `@autoreleasepool`, and its runtime no pools.
#ifdef ABI_GCC
#define IN_POOL(...) __VA_ARGS__
#else
#define IN_POOL(...) @autoreleasepool { __VA_ARGS__; }
#endif

// The GNU ABIs have a selector for each of a name's types.
static inline bool same_selector(SEL first, SEL second) {
#ifdef ABI_APPLE
    return first == second;
#else
    return sel_isEqual(first, second);
#endif
}

#define FAIL(...)                                       \
    do {                                                \
        fprintf(stderr, "%s:%d: ", __FILE__, __LINE__); \
        fprintf(stderr, __VA_ARGS__);                   \
        fputc('\n', stderr);                            \
        _exit(1);                                       \
    } while (0)

#define CHECK(...)                                              \
    do {                                                        \
        if (!(__VA_ARGS__)) FAIL("not true: %s", #__VA_ARGS__); \
    } while (0)

#define CHECK_RELATION(actual, relation, expected)                                                 \
    do {                                                                                           \
        intptr_t actual_ = (intptr_t)(actual), expected_ = (intptr_t)(expected);                   \
        if (!(actual_ relation expected_))                                                         \
            FAIL("%s is %ld (%#lx), expected %s %ld (%#lx)", #actual, actual_, actual_, #relation, \
                 expected_, expected_);                                                            \
    } while (0)

// For integers and pointers of any kind.
#define CHECK_EQ(actual, expected) CHECK_RELATION(actual, ==, expected)
#define CHECK_BELOW(actual, limit) CHECK_RELATION(actual, <, limit)

#define CHECK_STR(actual, expected)                                                                  \
    do {                                                                                             \
        const char *actual_ = (const char *)(actual), *expected_ = (expected);                       \
        if (!actual_ || strcmp(actual_, expected_))                                                  \
            FAIL("%s is \"%s\", expected \"%s\"", #actual, actual_ ? actual_ : "(null)", expected_); \
    } while (0)

// For a string that the caller must free.
#define CHECK_COPIED_STR(actual, expected) \
    do {                                   \
        char *copied_ = (actual);          \
        CHECK_STR(copied_, expected);      \
        free(copied_);                     \
    } while (0)

static inline bool has_suffix(const char *text, const char *suffix) {
    return text && strlen(text) >= strlen(suffix) && !strcmp(text + strlen(text) - strlen(suffix), suffix);
}
