// aborts: chain of superclasses does not end
#include "classes.h"

int main(void) {
    Class parent = make_class(root_class(), "Parent"), child = make_class(parent, "Child");
    id object = send_object((id)child, "new");
    memcpy((Class *)parent + 1, &child, sizeof child);
    send_object(object, "missing");
}
