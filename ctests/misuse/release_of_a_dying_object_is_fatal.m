// Once an object is freed only a checker can tell. This is the over-release that the runtime can see.
// abi: apple gnustep
// aborts: was sent more often than the object was retained
#include "last_words.h"

int main(void) {
    [[LastWords newWithAction:^(id dying) { [dying release]; }] release];
}
