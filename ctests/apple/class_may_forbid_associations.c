// aborts: AloofToo
// aborts: forbids associated objects
#include "handmade_class.h"

int main(void) {
    static char key;
    Class aloof = read_handmade_class("Aloof", RO_FORBIDS_ASSOCIATED_OBJECTS);
    // Subclasses inherit the ban.
    id object = class_createInstance(make_class(aloof, "AloofToo"), 0);
    objc_setAssociatedObject(object, &key, object, OBJC_ASSOCIATION_ASSIGN);
}
