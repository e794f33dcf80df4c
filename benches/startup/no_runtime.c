// Stands in for objc-rt so that the start-up program links without one. What remains is the floor: the
// kernel, the dynamic linker and the relocation of the compiler's metadata.
#include <stdlib.h>

void *root_class[5] __asm__("OBJC_CLASS_$_NSObject");
void *root_metaclass[5] __asm__("OBJC_METACLASS_$_NSObject");
void *_objc_empty_cache, *_objc_empty_vtable;

void objc_msgSend(void) { abort(); }
