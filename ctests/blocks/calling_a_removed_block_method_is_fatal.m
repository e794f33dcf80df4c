// aborts: imp_removeBlock
#include "classes.h"

int main(void) {
    IMP imp = imp_implementationWithBlock(^{ return 1; });
    imp_removeBlock(imp);
    CAST(IntGetter, imp)([NSObject new], @selector(answer));
}
