#include "check.h"
#include <objc/Protocol.h>


@interface DerivedProtocol : Protocol
@end
@implementation DerivedProtocol
@end

int main(void) {
    CHECK_EQ(object_getClass(@protocol(NSObject)), [Protocol class]);
    CHECK_EQ(class_getSuperclass(objc_getMetaClass("DerivedProtocol")), objc_getMetaClass("Protocol"));
}
