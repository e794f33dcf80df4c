// GCC's libobjc, which has no counts, pools, weak references, associations or blocks.
#pragma once

#include <objc/message.h>
#include <objc/runtime.h>

#define HAS_ARC 0
#define HAS_BLOCKS 0
#define HAS_SET_IMPLEMENTATION 1

#define RELEASE(object) [object release]
#define SEND(Result, object, selector) \
    ((Result (*)(id, SEL))(void *)objc_msg_lookup(object, selector))(object, selector)

#include "../peer_root.h"
