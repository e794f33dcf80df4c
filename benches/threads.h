// The threads that a measurement runs beside or on.
#pragma once

/// Starts a thread that sleeps for good, so that neither libc nor a runtime takes single-thread shortcuts.
void start_idle_thread(void);

/// Runs `work(count)` on two threads at once, on different processors where there are two.
void run_on_two_threads(void (*work)(long), long count);
