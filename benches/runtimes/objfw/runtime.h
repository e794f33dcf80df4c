// ObjFW's runtime alone. Blocks belong to its framework, and it has no method_setImplementation.
#pragma once

#include <ObjFWRT/ObjFWRT.h>

#define HAS_ARC 1
#define HAS_BLOCKS 0
#define HAS_SET_IMPLEMENTATION 0

#define RELEASE(object) objc_release(object)
#define SEND(Result, object, selector) \
    ((Result (*)(id, SEL))(void *)objc_msg_lookup(object, selector))(object, selector)

#include "../peer_root.h"
