// arc
// flags: -fno-plt -Wl,-z,now
#include "returned_objects_skip_the_pool.m"
