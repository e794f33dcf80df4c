// Eight threads mix every kind of work for the number of seconds given, and memory must stay flat.
#include "footprint.h"
#include "work.h"
#include <malloc.h>
#include <time.h>

enum { WARM_UP_ROUNDS = 5000 };

// An image with classes is never unloaded, so each new plug-in costs memory and their number is fixed.
enum { PLUGINS_PER_THREAD = 8, PLUGINS = THREADS * PLUGINS_PER_THREAD };
enum { PAGES_PER_PLUGIN = 8, HEAP_PER_PLUGIN = 6 << 10, HEAP_SLACK = 256 << 10 };

static struct {
    const char *name;
    void (*run)(int thread, unsigned choice);
    unsigned one_round_in;
    long done[THREADS];
} kinds[] = {
    {"rounds of sends", send, 1, {0}},
    {"swizzles", swizzle, 4, {0}},
    {"locks", synchronize, 4, {0}},
#ifndef ABI_GCC
    {"rounds of weak references", refer_weakly, 2, {0}},
    {"rounds of associations", associate, 2, {0}},
#endif
    {"plug-ins reopened", reopen_plugin, 500, {0}},
    {"forks", fork_and_work, 4000, {0}},
};

struct memory {
    long resident, heap;
};

static double seconds;
static struct memory warm, last;
static pthread_barrier_t together;

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return time.tv_sec + time.tv_nsec / 1e9;
}

// The threads pause for this but live on, because what a thread hoards may be freed when it ends.
static void measure(struct memory *memory, int thread) {
    pthread_barrier_wait(&together);
    if (thread == 0) *memory = (struct memory){resident_bytes(), mallinfo2().uordblks + mallinfo2().hblkhd};
    pthread_barrier_wait(&together);
}

static void work_a_round(int thread, unsigned *seed) {
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        if (rand_r(seed) % kinds[i].one_round_in) continue;
        kinds[i].run(thread, rand_r(seed));
        kinds[i].done[thread]++;
    }
}

static void work(int thread) {
    unsigned seed = thread;
    for (int round = 0; round < WARM_UP_ROUNDS; round++) work_a_round(thread, &seed);
    measure(&warm, thread);

    double start = now();
    for (int stage = 1; stage <= PLUGINS_PER_THREAD; stage++) {
        use_plugin(thread * PLUGINS_PER_THREAD + stage);
        while (now() - start < seconds * stage / PLUGINS_PER_THREAD) work_a_round(thread, &seed);
    }
    measure(&last, thread);
}

static void print_summary(void) {
    printf("%d threads for %g s\n%14d new plug-ins\n", THREADS, seconds, plugins_loaded);
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        long total = 0;
        for (int thread = 0; thread < THREADS; thread++) total += kinds[i].done[thread];
        printf("%14ld %s\n", total, kinds[i].name);
    }
    printf("%14ld KiB resident when warm, %ld at the end\n", warm.resident >> 10, last.resident >> 10);
    printf("%14ld KiB of heap when warm, %ld at the end\n", warm.heap >> 10, last.heap >> 10);
    fflush(stdout);
}

int main(int count, char **arguments) {
    CHECK_EQ(count, 2);
    seconds = atof(arguments[1]);
    set_up_work();
    for (int number = 0; number <= PLUGINS; number++) write_plugin(number);
    pthread_barrier_init(&together, NULL, THREADS);
    run_workers(THREADS, work);

    print_summary();
    CHECK_EQ(plugins_loaded, 1 + PLUGINS);
    CHECK_BELOW(last.heap - warm.heap, HEAP_SLACK + PLUGINS * HEAP_PER_PLUGIN);
    long plugin_pages = PLUGINS * PAGES_PER_PLUGIN;
    CHECK_BELOW(last.resident - warm.resident, FLAT_MEMORY_SLACK + plugin_pages * getpagesize());
    check_every_object_dies();
}
