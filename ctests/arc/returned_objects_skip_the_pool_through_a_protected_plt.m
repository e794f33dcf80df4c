// arc
// arch: x86_64
// flags: -fplt -fcf-protection=full -Wl,-z,ibtplt
#include "returned_objects_skip_the_pool.m"
