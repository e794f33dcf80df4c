// arc
// flags: -O0
#include "returned_objects_skip_the_pool.m"
