// aborts: null selector
#include "classes.h"

int main(void) { send_int(send_object((id)root_class(), "new"), NULL); }
