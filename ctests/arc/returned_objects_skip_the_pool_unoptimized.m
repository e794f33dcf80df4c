// not-under: asan (its checks come between the call and the claim of the result)
// arc
// flags: -O0
#include "returned_objects_skip_the_pool.m"
