// Threads that run blocks or functions, and flags to order them by.
#pragma once

#include "check.h"
#include <pthread.h>
#include <sched.h>

static inline int load(const int *value) { return __atomic_load_n(value, __ATOMIC_SEQ_CST); }
static inline void increment(int *value) { __atomic_add_fetch(value, 1, __ATOMIC_SEQ_CST); }

static inline void wait_for(const int *flag) {
    while (!load(flag)) sched_yield();
}

static inline void *join_thread(pthread_t thread) {
    void *result;
    CHECK_EQ(pthread_join(thread, &result), 0);
    return result;
}

static inline pthread_t start_function(void *(*body)(void *), void *argument) {
    pthread_t thread;
    CHECK_EQ(pthread_create(&thread, NULL, body, argument), 0);
    return thread;
}

struct worker {
    pthread_t thread;
    pthread_barrier_t *start;
    void (*body)(int index);
    int index;
};

static inline void *run_worker(void *argument) {
    struct worker *worker = (struct worker *)argument;
    pthread_barrier_wait(worker->start);
    worker->body(worker->index);
    return NULL;
}

// Releases `count` threads together and waits for them all. GCC has no blocks, so this takes a function.
static inline void run_workers(int count, void (*body)(int index)) {
    struct worker workers[16];
    pthread_barrier_t start;
    CHECK(count <= (int)COUNT_OF(workers));
    pthread_barrier_init(&start, NULL, count);
    for (int i = 0; i < count; i++) {
        workers[i].start = &start;
        workers[i].body = body;
        workers[i].index = i;
        CHECK_EQ(pthread_create(&workers[i].thread, NULL, run_worker, &workers[i]), 0);
    }
    for (int i = 0; i < count; i++) join_thread(workers[i].thread);
    pthread_barrier_destroy(&start);
}

#ifdef __BLOCKS__
#include <Block.h>

// Written without ownership qualifiers so that it means the same with and without ARC.
static inline void *run_thread_body(void *body) {
    ((__bridge void (^)(void))body)();
    _Block_release(body);
    return NULL;
}

static inline pthread_t start_thread(void (^body)(void)) {
    return start_function(run_thread_body, _Block_copy((__bridge void *)body));
}

static inline void on_another_thread(void (^body)(void)) { join_thread(start_thread(body)); }

static void (^threads_body)(int);
static inline void call_threads_body(int index) { threads_body(index); }

static inline void run_threads(int count, void (^body)(int index)) {
    threads_body = body;
    run_workers(count, call_threads_body);
}
#endif
