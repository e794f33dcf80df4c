// under: valgrind reports definitely lost
// env: VALGRIND_OPTS=--leak-check=full
#include "check.h"

int main(void) {
    for (int i = 0; i < 10; i++) [NSObject new];
}
