// aborts: handler saw DiskError
#include "uncaught_handler_has_the_last_word.m"
