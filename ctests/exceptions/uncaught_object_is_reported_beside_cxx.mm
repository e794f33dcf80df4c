// aborts: DiskError
#include "errors.h"

int main() {
    try {
        throw_object([DiskError new]);
    } catch (int) {
    }
}
