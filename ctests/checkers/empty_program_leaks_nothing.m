// under: valgrind
// env: VALGRIND_OPTS=--leak-check=full --show-leak-kinds=all --errors-for-leak-kinds=all
#include "check.h"

// The one call keeps the linker from dropping the library.
int main(void) { CHECK_EQ(object_getClass(nil), Nil); }
