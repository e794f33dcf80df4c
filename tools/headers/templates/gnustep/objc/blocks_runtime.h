/* Keeping a block beyond the scope that made it, and asking for its type. */

#include <objc/Availability.h>
#include <stdbool.h>

OBJC_BEGIN_DECLS

/** Moves a block to the heap, or takes another reference to one that is there. Prefer `Block_copy`. */
void *_Block_copy(const void *block);

/** Gives up a reference that `_Block_copy` returned. Prefer `Block_release`. */
void _Block_release(const void *block);

OBJC_END_DECLS

/* These keep the block's type. They are variadic because a block literal may contain commas. */
#define Block_copy(...) ((__typeof__(__VA_ARGS__))_Block_copy((const void *)(__VA_ARGS__)))
#define Block_release(...) _Block_release((const void *)(__VA_ARGS__))

@declarations@
