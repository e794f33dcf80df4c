// abi: gcc gnustep
// aborts: null selector
#include "classes.h"

int main(void) {
    CHECK_EQ(CAST(long (*)(id, SEL), objc_msg_lookup(nil, NULL))(nil, NULL), 0);
    objc_msg_lookup(send_object((id)root_class(), "new"), NULL);
}
