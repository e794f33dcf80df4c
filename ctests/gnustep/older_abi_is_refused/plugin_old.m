// flags: -fobjc-runtime=gnustep-1.9
#include "../../mixing/guest.m"
