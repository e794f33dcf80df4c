// For gnustep, clang makes `@throw;` in `@catch (...)` throw the exception's address, not its object.
// abi: apple
#include "rethrown_and_nested_objects_arrive.m"
