#include "last_words.h"

int main(void) {
    __block int deaths = 0;
    [[LastWords newWithAction:^(id dying) {
        deaths++;
        [[dying retain] release];
    }] release];
    CHECK_EQ(deaths, 1);
}
