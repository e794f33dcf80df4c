/* Tagged pointers: small values kept in the pointer itself. Both architectures use one layout:
 *
 *     tags 0 to 6:    payload (60 bits) | tag (3 bits) | 1
 *     tags 8 to 263:  payload (52 bits) | tag - 8 (8 bits) | 1111
 *
 * <objc/objc-internal.h> includes this, and declares the calls that give a tag its class.
 */

#ifndef OBJC_RT_OBJC_TAGGED_H
#define OBJC_RT_OBJC_TAGGED_H

#include <objc/objc-api.h>
#include <stdbool.h>
#include <stdint.h>

#define OBJC_HAVE_TAGGED_POINTERS 1
#define OBJC_MSB_TAGGED_POINTERS 0
#define OBJC_SPLIT_TAGGED_POINTERS 0

typedef uint16_t objc_tag_index_t;

enum {
    OBJC_TAG_First60BitPayload = 0,
    OBJC_TAG_Last60BitPayload = 6,
    OBJC_TAG_RESERVED_7 = 7,
    OBJC_TAG_First52BitPayload = 8,
    OBJC_TAG_Last52BitPayload = 263,
    OBJC_TAG_RESERVED_264 = 264,

    /* The tags that Foundation takes by convention. The runtime itself takes none. */
    OBJC_TAG_NSAtom = 0,
    OBJC_TAG_1 = 1,
    OBJC_TAG_NSString = 2,
    OBJC_TAG_NSNumber = 3,
    OBJC_TAG_NSIndexPath = 4,
    OBJC_TAG_NSManagedObjectID = 5,
    OBJC_TAG_NSDate = 6
};

#define _OBJC_TAG_MASK 1UL
#define _OBJC_TAG_INDEX_SHIFT 1
#define _OBJC_TAG_INDEX_MASK 7UL
#define _OBJC_TAG_PAYLOAD_RSHIFT 4
#define _OBJC_TAG_EXT_MASK 15UL
#define _OBJC_TAG_EXT_INDEX_SHIFT 4
#define _OBJC_TAG_EXT_INDEX_MASK 255UL
#define _OBJC_TAG_EXT_PAYLOAD_RSHIFT 12

/** Each tagged pointer is XORed with this. It leaves the tag bits alone. */
OBJC_EXPORT const uintptr_t objc_debug_taggedpointer_obfuscator;

static inline bool _objc_taggedPointersEnabled(void) {
    return true;
}

static inline bool _objc_isTaggedPointer(const void *pointer) {
    return ((uintptr_t)pointer & _OBJC_TAG_MASK) != 0;
}

static inline bool _objc_isTaggedPointerOrNil(const void *pointer) {
    return !pointer || _objc_isTaggedPointer(pointer);
}

/** Payload bits that do not fit are dropped. */
static inline void *_objc_makeTaggedPointer(objc_tag_index_t tag, uintptr_t payload) {
    uintptr_t index = tag, bits;
    if (tag < OBJC_TAG_First52BitPayload) {
        bits = payload << _OBJC_TAG_PAYLOAD_RSHIFT | index << _OBJC_TAG_INDEX_SHIFT | _OBJC_TAG_MASK;
    } else {
        index -= OBJC_TAG_First52BitPayload;
        bits = payload << _OBJC_TAG_EXT_PAYLOAD_RSHIFT | index << _OBJC_TAG_EXT_INDEX_SHIFT | _OBJC_TAG_EXT_MASK;
    }
    return (void *)(bits ^ objc_debug_taggedpointer_obfuscator);
}

static inline uintptr_t _objc_decodeTaggedPointer(const void *pointer) {
    return (uintptr_t)pointer ^ objc_debug_taggedpointer_obfuscator;
}

static inline objc_tag_index_t _objc_getTaggedPointerTag(const void *pointer) {
    uintptr_t bits = (uintptr_t)pointer;
    uintptr_t tag = bits >> _OBJC_TAG_INDEX_SHIFT & _OBJC_TAG_INDEX_MASK;
    if (tag == OBJC_TAG_RESERVED_7)
        tag = OBJC_TAG_First52BitPayload + (bits >> _OBJC_TAG_EXT_INDEX_SHIFT & _OBJC_TAG_EXT_INDEX_MASK);
    return (objc_tag_index_t)tag;
}

static inline int _objc_taggedPayloadShift(const void *pointer) {
    bool extended = _objc_getTaggedPointerTag(pointer) >= OBJC_TAG_First52BitPayload;
    return extended ? _OBJC_TAG_EXT_PAYLOAD_RSHIFT : _OBJC_TAG_PAYLOAD_RSHIFT;
}

/** The payload, extended with zeros. */
static inline uintptr_t _objc_getTaggedPointerValue(const void *pointer) {
    return _objc_decodeTaggedPointer(pointer) >> _objc_taggedPayloadShift(pointer);
}

/** The payload, extended with its sign. */
static inline intptr_t _objc_getTaggedPointerSignedValue(const void *pointer) {
    return (intptr_t)_objc_decodeTaggedPointer(pointer) >> _objc_taggedPayloadShift(pointer);
}

#endif
