// Runs one row a process, so that no row inherits another's heap or tables.
//
//   rows              lists section, name, fixed count and title
//   rows NAME         prints the row's nanoseconds per operation
//   rows NAME COUNT   the same from one run of exactly COUNT, which suits a profiler
#include <math.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "row.h"
#include "threads.h"

// A batch dwarfs the cost of starting threads, yet often fits between two interruptions.
static const double BATCH_NS = 3e6;
enum { BATCHES = 5, HANG_SECONDS = 120 };

static struct row *rows, **rows_end = &rows;
static double started_ns, elapsed_ns, ns_per_operation;

void register_row(struct row *row) {
    *rows_end = row;
    rows_end = &row->next;
}

static double now_ns(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1e9 + now.tv_nsec;
}

void start_clock(void) { started_ns = now_ns(); }

void stop_clock(long operations) {
    elapsed_ns = now_ns() - started_ns;
    ns_per_operation = elapsed_ns / operations;
}

void time_on_one_thread(void (*work)(long), long count) {
    start_clock();
    work(count);
    stop_clock(count);
}

void time_on_two_threads(void (*work)(long), long count) {
    start_clock();
    run_on_two_threads(work, count);
    stop_clock(count);
}

static double run_once(const struct row *row, long count) {
    ns_per_operation = 0;
    row->run(count);
    CHECK(ns_per_operation > 0);
    return ns_per_operation;
}

static double best_batch(const struct row *row) {
    long count = 2;
    run_once(row, count); // Fills the caches, whose cost would end the search below early.
    do run_once(row, count *= 2);
    while (elapsed_ns < BATCH_NS);

    double best = INFINITY;
    for (int batch = 0; batch < BATCHES;) {
        double ns = run_once(row, count);
        if (elapsed_ns < BATCH_NS / 2) { // An interruption had inflated the search's last step.
            count *= 2;
            continue;
        }
        if (ns < best) best = ns;
        batch++;
    }
    return best;
}

int main(int argc, char **argv) {
    if (argc == 1) {
        for (const struct row *row = rows; row; row = row->next)
            printf("%s\t%s\t%ld\t%s\n", row->section, row->name, row->fixed_count, row->title);
        return 0;
    }

    const struct row *row = rows;
    while (row && strcmp(row->name, argv[1]) != 0) row = row->next;
    if (!row || argc > 3 || (argc == 3 && atol(argv[2]) <= 0)) {
        fprintf(stderr, "usage: %s [ROW [COUNT]]; with no arguments it lists the rows\n", argv[0]);
        return 2;
    }

    alarm(HANG_SECONDS);
    start_idle_thread();
    long count = argc == 3 ? atol(argv[2]) : row->fixed_count;
    printf("%.3f\n", count ? run_once(row, count) : best_batch(row));
    return 0;
}
