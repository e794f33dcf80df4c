// aborts: DiskError
#include "errors.h"

int main(void) { throw_object([DiskError new]); }
