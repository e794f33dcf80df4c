// AddressSanitizer does not see the messenger read the object, only where that leads.
// under: valgrind reports free'd
// under: asan reports AddressSanitizer
#include "counted.h"

int main(void) {
    Counted *object = [Counted new];
    [object release];
    [object checkAlive];
}
