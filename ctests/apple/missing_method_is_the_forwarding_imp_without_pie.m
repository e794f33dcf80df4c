// flags: -fno-pic -no-pie
#include "missing_method_is_the_forwarding_imp.m"
