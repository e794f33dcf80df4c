// For gnustep, clang's `@finally` in Objective-C++ crashes if nothing further up catches, on libobjc2 too.
// abi: apple
// aborts: handler saw DiskError
#include "uncaught_handler_has_the_last_word.m"
