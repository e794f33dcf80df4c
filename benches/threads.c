#define _GNU_SOURCE
#include "threads.h"

#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>
#include <unistd.h>

#include "check.h"

static void *sleep_for_good(void *unused) {
    for (;;) pause();
    return unused;
}

void start_idle_thread(void) {
    pthread_t thread;
    CHECK(pthread_create(&thread, NULL, sleep_for_good, NULL) == 0);
}

struct job {
    void (*work)(long);
    long count;
    atomic_int arrived;
};

static void *run_job(void *argument) {
    struct job *job = argument;
    job->arrived++;
    while (job->arrived < 2) sched_yield();
    job->work(job->count);
    return NULL;
}

// Left to itself the scheduler may run two short-lived threads in turn, which would hide all contention.
static void pin_to_processor(pthread_attr_t *attributes, int rank) {
    cpu_set_t allowed, chosen;
    CHECK(sched_getaffinity(0, sizeof allowed, &allowed) == 0);
    CPU_ZERO(&chosen);
    for (int cpu = 0; cpu < CPU_SETSIZE; cpu++) {
        if (CPU_ISSET(cpu, &allowed) && rank-- == 0) {
            CPU_SET(cpu, &chosen);
            CHECK(pthread_attr_setaffinity_np(attributes, sizeof chosen, &chosen) == 0);
        }
    }
}

void run_on_two_threads(void (*work)(long), long count) {
    struct job job = {work, count, 0};
    pthread_t threads[2];
    for (int i = 0; i < 2; i++) {
        pthread_attr_t attributes;
        pthread_attr_init(&attributes);
        pin_to_processor(&attributes, i);
        CHECK(pthread_create(&threads[i], &attributes, run_job, &job) == 0);
        pthread_attr_destroy(&attributes);
    }
    for (int i = 0; i < 2; i++) pthread_join(threads[i], NULL);
}
