// aborts: mutat
#include "mutating_collection.h"

int main(void) { [[MutatingCollection new] mutateWhileEnumerating]; }
