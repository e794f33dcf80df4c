// aborts: is used as a class but is not one
#include "classes.h"

int main(void) {
    // The messenger checks nothing, so the impostor needs a cache to miss in before the slow path sees it.
    void **impostor = calloc(1, 256);
    memcpy(impostor + 2, (void **)make_class(root_class(), "Unused") + 2, 2 * sizeof(void *));
    void *object[2] = {impostor, NULL};
    send_object((id)object, "self");
}
