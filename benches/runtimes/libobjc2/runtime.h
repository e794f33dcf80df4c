// GNUstep's libobjc2.
#pragma once

#include <objc/runtime.h>
#if !__has_feature(objc_arc)
#include <objc/objc-arc.h>
#endif

#define HAS_ARC 1
#define HAS_BLOCKS 1
#define HAS_SET_IMPLEMENTATION 1

#define RELEASE(object) objc_release(object)
#define SEND(Result, object, selector) ((Result (*)(id, SEL))(void *)objc_msgSend)(object, selector)

#include "../peer_root.h"
