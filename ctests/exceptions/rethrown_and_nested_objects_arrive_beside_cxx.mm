#include "rethrown_and_nested_objects_arrive.m"
