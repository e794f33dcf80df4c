// Messages a class whose library was linked without -lobjc-rt.

#include "classes.h"

int main(void) {
    return [[Base new] sides];
}
