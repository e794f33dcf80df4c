// A hundred selector references, `PREFIX00` to `PREFIX99`, for the loader to fix up.
#include "check.h"

#define TEN(p)                                                                                            \
    @selector(p##0), @selector(p##1), @selector(p##2), @selector(p##3), @selector(p##4), @selector(p##5), \
        @selector(p##6), @selector(p##7), @selector(p##8), @selector(p##9)

#define DEFINE_SELECTORS(p)                                                  \
    SEL selector_at(int index) {                                             \
        SEL all[] = {TEN(p##0), TEN(p##1), TEN(p##2), TEN(p##3), TEN(p##4),  \
                     TEN(p##5), TEN(p##6), TEN(p##7), TEN(p##8), TEN(p##9)}; \
        return all[index];                                                   \
    }
