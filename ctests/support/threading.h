// Threads that run blocks, and flags to order them by.
#pragma once

#include "check.h"
#include <Block.h>
#include <pthread.h>
#include <sched.h>

// Written without ownership qualifiers so that it means the same with and without ARC.
static inline void *run_thread_body(void *body) {
    ((__bridge void (^)(void))body)();
    _Block_release(body);
    return NULL;
}

static inline pthread_t start_thread(void (^body)(void)) {
    pthread_t thread;
    CHECK_EQ(pthread_create(&thread, NULL, run_thread_body, _Block_copy((__bridge void *)body)), 0);
    return thread;
}

static inline void *join_thread(pthread_t thread) {
    void *result;
    CHECK_EQ(pthread_join(thread, &result), 0);
    return result;
}

static inline void on_another_thread(void (^body)(void)) { join_thread(start_thread(body)); }

// Releases `count` threads together and waits for them all.
static inline void run_threads(int count, void (^body)(int index)) {
    pthread_t threads[16];
    pthread_barrier_t barrier, *start = &barrier;
    CHECK(count <= (int)COUNT_OF(threads));
    pthread_barrier_init(start, NULL, count);
    for (int i = 0; i < count; i++) {
        threads[i] = start_thread(^{
            pthread_barrier_wait(start);
            body(i);
        });
    }
    for (int i = 0; i < count; i++) join_thread(threads[i]);
    pthread_barrier_destroy(start);
}

static inline int load(const int *value) { return __atomic_load_n(value, __ATOMIC_SEQ_CST); }
static inline void increment(int *value) { __atomic_add_fetch(value, 1, __ATOMIC_SEQ_CST); }

static inline void wait_for(const int *flag) {
    while (!load(flag)) sched_yield();
}
