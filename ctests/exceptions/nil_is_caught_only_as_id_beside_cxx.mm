#include "nil_is_caught_only_as_id.m"
