// flags: -fno-constant-cfstrings
#include "literals_work_without_a_framework.m"
