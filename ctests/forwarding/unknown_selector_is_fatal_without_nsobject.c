// aborts: -[BareRoot levitate]: unrecognized selector
#include "classes.h"

int main(void) {
    send_int(class_createInstance(make_class(Nil, "BareRoot"), 0), sel_registerName("levitate"));
}
