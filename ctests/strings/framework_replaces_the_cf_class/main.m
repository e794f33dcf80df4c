#include "text.h"

int main(void) {
    FrameworkText *text = (id)@"abc";
    CHECK_EQ([text last], 'c');
    CHECK_EQ(object_getClass(text), [FrameworkText class]);
    CHECK_STR(object_getClassName(text), "FrameworkText");
}
