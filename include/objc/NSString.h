/* Just enough of a string class for @"..." literals and descriptions to work without Foundation. */

#ifndef OBJC_RT_NSSTRING_H
#define OBJC_RT_NSSTRING_H

#include <objc/NSObject.h>

/** A UTF-16 code unit. */
typedef unsigned short unichar;

#ifdef __OBJC__

/** Abstract and immutable. Strings with the same characters are equal and have the same hash. */
OBJC_VISIBLE
@interface NSString : NSObject

/** The number of UTF-16 code units. */
@property (readonly) NSUInteger length;
- (unichar)characterAtIndex:(NSUInteger)index;
@property (readonly) const char *UTF8String __attribute__((objc_returns_inner_pointer));

- (BOOL)isEqualToString:(NSString *)other;
- (id)copy;

@end

/** The class of literals under -fno-constant-cfstrings. The compiler fixes its layout. */
OBJC_VISIBLE
@interface NSConstantString : NSString {
    const char *bytes;
    unsigned count;
}
@end

#endif
#endif
