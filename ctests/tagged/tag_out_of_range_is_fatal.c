// aborts: 264 is not a tag
#include "classes.h"
#include <objc/objc-internal.h>

int main(void) { _objc_registerTaggedPointerClass(264, root_class()); }
