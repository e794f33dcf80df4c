// abi: apple gnustep
#include "check.h"

@protocol Marked
@end

int main(void) {
    id protocol = (id)@protocol(Marked);
    CHECK_STR(object_getClassName(protocol), "Protocol");
    CHECK_EQ([protocol class], objc_getClass("Protocol"));
    CHECK([protocol isEqual:protocol] && ![protocol isEqual:(id)@protocol(NSObject)]);
    CHECK_EQ([protocol retain], protocol);
    [protocol release];
    CHECK_STR(protocol_getName(protocol), "Marked");
}
