// A GNU selector is a pointer that every send follows, so there a null one faults like any other.
// abi: apple
// aborts: null selector
#include "classes.h"

int main(void) { send_int(send_object((id)root_class(), "new"), NULL); }
