#include "thread_cancellation_runs_each_cleanup.m"
