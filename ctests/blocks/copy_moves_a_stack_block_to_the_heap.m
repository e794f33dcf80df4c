#include "counted.h"
#include <Block.h>
#include <Block_private.h>
#include <objc/objc-arc.h>

#ifdef ABI_GNUSTEP
// This ABI's headers leave them to the compiler.
extern void *_NSConcreteGlobalBlock[], *_NSConcreteMallocBlock[], *_NSConcreteStackBlock[];
#endif

typedef int (^Getter)(void);

int main(void) {
    Getter global = ^{ return 1; };
    CHECK_EQ(object_getClass(global), _NSConcreteGlobalBlock);
    CHECK_EQ(Block_copy(global), global);
    for (int i = 0; i < 3; i++) Block_release(global);
    CHECK_EQ(global(), 1);

    Counted *captured = [Counted new];
    Getter inner = ^{ return (int)[captured retainCount]; };
    Getter stack = ^{ return inner(); };
    CHECK_EQ(object_getClass(stack), _NSConcreteStackBlock);
    Getter heap = Block_copy(stack);
    CHECK_EQ(object_getClass(heap), _NSConcreteMallocBlock);
    CHECK_EQ(heap(), 2);
    [captured release];

    CHECK(Block_copy(heap) == heap && objc_retainBlock(heap) == heap);
    for (int i = 0; i < 2; i++) Block_release(heap);
    CHECK_EQ(heap(), 1);
    Block_release(heap);
    CHECK_EQ(live_objects(), 0);

    CHECK_EQ(_Block_copy(NULL), NULL);
    _Block_release(NULL);
}
