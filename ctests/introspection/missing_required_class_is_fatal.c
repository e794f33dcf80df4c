// aborts: NoSuchClass
#include "check.h"

int main(void) { objc_getRequiredClass("NoSuchClass"); }
