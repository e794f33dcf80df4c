// aborts: TaggedNumber
// aborts: ExtendedNumber
#include "tagged_number.h"

int main(void) {
    register_tagged_numbers();
    _objc_registerTaggedPointerClass(BASIC_TAG, [ExtendedNumber class]);
}
