#include "imp_cache.h"
#include "person.h"

int main(void) {
    Class meta = object_getClass([Person class]);
    CHECK([Person alloc] && [Person allocWithZone:NULL] && [[Person alloc] init]);
    // A message would have left its method in the cache, as this one does.
    [Person run];
    CHECK(cached_imp(meta, @selector(run)));
    CHECK(!cached_imp(meta, @selector(alloc)) && !cached_imp(meta, @selector(allocWithZone:)));
}
