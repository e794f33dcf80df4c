// arc: both
#include "first_matching_clause_catches.m"
