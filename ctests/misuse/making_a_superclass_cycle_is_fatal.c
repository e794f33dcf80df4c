// abi: apple gnustep
// flags: -Wno-deprecated-declarations
// aborts: cannot make Child the superclass of Parent
#include "classes.h"

int main(void) {
    Class parent = make_class(root_class(), "Parent");
    class_setSuperclass(parent, make_class(parent, "Child"));
}
