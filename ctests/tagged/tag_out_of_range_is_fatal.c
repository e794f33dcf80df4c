// aborts: 264
#include "classes.h"
#include <objc/objc-internal.h>

int main(void) { _objc_registerTaggedPointerClass(264, root_class()); }
