// The runtime's own locks must not make unrelated threads look ordered.
// under: tsan reports data race
#include "turns.h"

static id locks[2];
static volatile long total;

static void add(int index) {
    @synchronized(locks[index]) {
        total++;
    }
}

int main(void) {
    for (int i = 0; i < 2; i++) locks[i] = [NSObject new];
    take_turns(add);
}
