// An object that counts its instances. Include it in one file of a test only.
#pragma once

#include "check.h"

static long live_count, dealloc_count;

static inline long live_objects(void) { return __atomic_load_n(&live_count, __ATOMIC_SEQ_CST); }
static inline long deallocations(void) { return __atomic_load_n(&dealloc_count, __ATOMIC_SEQ_CST); }

@interface Counted : NSObject {
    unsigned long _seal;
    BOOL _isCopy;
}
@property(nonatomic, readonly) BOOL isCopy;
// Fails the test if the receiver has been destroyed.
- (void)checkAlive;
@end

@implementation Counted
@synthesize isCopy = _isCopy;

static const unsigned long kIntactSeal = 0x5ea15ea15ea15ea1;

- (instancetype)init {
    self = [super init];
    _seal = kIntactSeal;
    __atomic_add_fetch(&live_count, 1, __ATOMIC_SEQ_CST);
    return self;
}

- (id)copyWithZone:(void *)zone {
    (void)zone;
    Counted *copy = [[self class] new];
    copy->_isCopy = YES;
    return copy;
}

- (void)checkAlive {
    CHECK_EQ(_seal, kIntactSeal);
}

- (void)dealloc {
    CHECK_EQ(__atomic_exchange_n(&_seal, 0, __ATOMIC_SEQ_CST), kIntactSeal);
    __atomic_sub_fetch(&live_count, 1, __ATOMIC_SEQ_CST);
    __atomic_add_fetch(&dealloc_count, 1, __ATOMIC_SEQ_CST);
#if !__has_feature(objc_arc)
    [super dealloc];
#endif
}

@end
