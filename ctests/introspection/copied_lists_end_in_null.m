// abi: apple gnustep
#include "check.h"

@protocol First
@end
@protocol Second <First>
@property int size;
@end

@interface Full : NSObject <First, Second>
@property int size;
@end
@implementation Full
@end

@interface Empty : Full
@end
@implementation Empty
@end

#define CHECK_LIST(copy, owner, expected)                       \
    do {                                                        \
        unsigned count = 99;                                    \
        void **list = (void **)copy(owner, &count);             \
        CHECK_EQ(count, expected);                              \
        CHECK(count ? list[count - 1] && !list[count] : !list); \
        free(list);                                             \
        free(copy(owner, NULL));                                \
    } while (0)

int main(void) {
    CHECK_LIST(class_copyMethodList, [Full class], 2);
    CHECK_LIST(class_copyIvarList, [Full class], 1);
    CHECK_LIST(class_copyPropertyList, [Full class], 1);
    CHECK_LIST(class_copyProtocolList, [Full class], 2);
    CHECK_LIST(protocol_copyProtocolList, @protocol(Second), 1);
    CHECK_LIST(protocol_copyPropertyList, @protocol(Second), 1);

    Class empty[] = {[Empty class], Nil};
    for (size_t i = 0; i < COUNT_OF(empty); i++) {
        CHECK_LIST(class_copyMethodList, empty[i], 0);
        CHECK_LIST(class_copyIvarList, empty[i], 0);
        CHECK_LIST(class_copyPropertyList, empty[i], 0);
        CHECK_LIST(class_copyProtocolList, empty[i], 0);
    }
    Protocol *bare[] = {@protocol(First), nil};
    for (size_t i = 0; i < COUNT_OF(bare); i++) {
        CHECK_LIST(protocol_copyProtocolList, bare[i], 0);
        CHECK_LIST(protocol_copyPropertyList, bare[i], 0);
    }
}
