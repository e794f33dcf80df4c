// The start-up program's entry. The driver generates its classes.
//
//   startup       starts and exits
//   startup use   first sends three messages to every class
//
// Either prints the process's dirty memory in KiB.
#include <string.h>

#include "check.h"
#include "dirty_memory.h"
#include "threads.h"

void use_every_class(void);

int main(int argc, char **argv) {
    CHECK(argc == 1 || strcmp(argv[1], "use") == 0);
    start_idle_thread();
    if (argc > 1) use_every_class();
    printf("%ld\n", dirty_kib());
    return 0;
}
