// aborts: whose tag has no registered class
#include "tagged_number.h"

int main(void) { [tagged(EXTENDED_TAG, 1) value]; }
