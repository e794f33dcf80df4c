// Classes and data that several rows share. Usable from C.
#pragma once

#include "runtime.h"

enum { METHODS_PER_CLASS = 10, NAME_SIZE = 32 };

typedef struct {
    char text[NAME_SIZE];
} Name;

/// Returns `prefix0`, `prefix1`… in an array that the caller owns.
Name *numbered_names(const char *prefix, long count);

/// Returns `count` numbers below `limit`, the same on every run, in an array that the caller owns.
unsigned *random_indices(long count, long limit);

/// Makes and registers a subclass of the root with its own `digit0` to `digit9`, which return their digit.
Class make_digits_class(const char *name);

/// Returns one instance each of `count` new classes from `make_digits_class`.
id *instances_of_new_classes(const char *prefix, long count);

#ifdef __OBJC__
@interface Root (Digits)
- (long)digit0;
- (long)digit1;
- (long)digit2;
- (long)digit3;
- (long)digit4;
- (long)digit5;
- (long)digit6;
- (long)digit7;
- (long)digit8;
- (long)digit9;
@end

/// A small object that overrides nothing.
@interface Plain : Root {
  @public
    long value;
}
@end

/// Counts its deallocations, to show that a row's releases arrive.
@interface Mortal : Root
@end

extern __thread long deaths;
#endif
