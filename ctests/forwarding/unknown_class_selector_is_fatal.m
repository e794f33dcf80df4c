// aborts: Teacher
// aborts: eat
#include "person.h"

int main(void) { [(id)[Teacher class] eat]; }
