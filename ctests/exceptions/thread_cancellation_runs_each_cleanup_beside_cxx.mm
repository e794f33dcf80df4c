// For gnustep, clang's `@finally` in Objective-C++ ends a forced unwind, on libobjc2 too.
// abi: apple
#include "thread_cancellation_runs_each_cleanup.m"
