/* Variables that a framework sets in order to take part in loading, forwarding and throwing. */

#include <objc/runtime.h>

struct objc_category;

OBJC_BEGIN_DECLS

/** If set, told of each class (with a NULL category) and each category that is loaded. */
extern void (*_objc_load_callback)(Class cls, struct objc_category *category);

OBJC_END_DECLS

@declarations@
