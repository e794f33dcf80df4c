// aborts: +[Teacher eat]: unrecognized selector
#include "person.h"

int main(void) { [(id)[Teacher class] eat]; }
