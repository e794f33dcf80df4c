// The start-up program's entry. The driver generates its classes.
//
//   startup       starts and exits
//   startup use   first sends three messages to every class
//
// Either prints the process's dirty memory in KiB.
#include <string.h>

#include "check.h"
#include "threads.h"

void use_every_class(void);

static long dirty_kib(void) {
    FILE *status = fopen("/proc/self/status", "r");
    CHECK(status);
    char line[256];
    long kib = 0;
    while (fgets(line, sizeof line, status) && sscanf(line, "RssAnon: %ld", &kib) != 1) continue;
    fclose(status);
    CHECK(kib > 0);
    return kib;
}

int main(int argc, char **argv) {
    CHECK(argc == 1 || strcmp(argv[1], "use") == 0);
    start_idle_thread();
    if (argc > 1) use_every_class();
    printf("%ld\n", dirty_kib());
    return 0;
}
