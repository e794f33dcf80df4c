#include "exception_hooks_rewrite_and_match.m"
