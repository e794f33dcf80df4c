// aborts: MutatingCollection
// aborts: was mutated
#include "mutating_collection.h"

int main(void) { [[MutatingCollection new] mutateWhileEnumerating]; }
