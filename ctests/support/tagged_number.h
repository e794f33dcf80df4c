// A class whose instances are tagged pointers.
#pragma once

#include "check.h"
#include <objc/objc-internal.h>

enum { BASIC_TAG = 3, EXTENDED_TAG = 200 };

@interface TaggedNumber : NSObject
@end
@implementation TaggedNumber
- (intptr_t)value { return _objc_getTaggedPointerSignedValue(self); }
@end

@interface ExtendedNumber : TaggedNumber
@end
@implementation ExtendedNumber
- (intptr_t)value { return [super value]; }
@end

static inline void register_tagged_numbers(void) {
    _objc_registerTaggedPointerClass(BASIC_TAG, objc_getClass("TaggedNumber"));
    _objc_registerTaggedPointerClass(EXTENDED_TAG, objc_getClass("ExtendedNumber"));
}

static inline TaggedNumber *tagged(int tag, intptr_t value) {
    return _objc_makeTaggedPointer(tag, (uintptr_t)value);
}
