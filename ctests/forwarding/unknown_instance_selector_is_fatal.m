// aborts: -[Teacher levitate]: unrecognized selector
#include "classes.h"
#include "person.h"

int main(void) { send_int([Teacher new], @selector(levitate)); }
