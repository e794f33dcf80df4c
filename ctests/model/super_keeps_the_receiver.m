#include "person.h"

int main(void) { CHECK_EQ([[Teacher new] classThroughSuper], [Teacher class]); }
