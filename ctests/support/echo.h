// Sends a value of any C type through an NSInvocation and back.
#pragma once

#include "relay.h"

// Defines `echo_NAME(value)`. The neighbouring arguments show whether the value took the right registers, and
// the second method leaves too few of them, which moves a whole aggregate to the stack.
#define DEFINE_ECHO(NAME, Type)                                                                              \
    @interface Echo_##NAME : NSObject                                                                        \
    @end                                                                                                     \
    @implementation Echo_##NAME                                                                              \
    - (Type)echo:(Type)value tag:(long)tag weight:(double)weight {                                           \
        CHECK(tag == 77 && weight == 0.25);                                                                  \
        return value;                                                                                        \
    }                                                                                                        \
    - (Type)a:(long)a b:(long)b c:(long)c d:(double)d echo:(Type)value tag:(long)tag weight:(double)weight { \
        CHECK(a == 1 && b == 2 && c == 3 && d == 4);                                                         \
        return [self echo:value tag:tag weight:weight];                                                      \
    }                                                                                                        \
    @end                                                                                                     \
    static Type echo_##NAME(Type value) {                                                                    \
        Echo_##NAME *relay = relay_to([Echo_##NAME new]);                                                    \
        int before = relayed;                                                                                \
        @autoreleasepool {                                                                                   \
            value = [relay echo:value tag:77 weight:0.25];                                                   \
            value = [relay a:1 b:2 c:3 d:4 echo:value tag:77 weight:0.25];                                   \
        }                                                                                                    \
        CHECK_EQ(relayed, before + 2);                                                                       \
        return value;                                                                                        \
    }
