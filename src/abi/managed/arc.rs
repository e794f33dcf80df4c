//! Declared in `<objc/objc-arc.h>`.
//!
//! clang's ARC specification defines these under "Runtime support".

use std::ffi::c_void;
use std::ptr;

use crate::memory::block::Block;
use crate::memory::{self, accessor, ownership, pool, weak};
use crate::model::{Object, Variable};

/// Retains the object and returns it. Like the calls below, this ignores nil and tagged pointers,
/// and sends a message only if the class overrides a reference-counting method.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn objc_retain(obj: Option<Object>) -> Option<Object> {
    memory::retain(obj)
}

/// Releases the object, and deallocates it if that was the last reference.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn objc_release(obj: Option<Object>) {
    memory::release(obj);
}

/// Releases the object when the innermost pool is popped or, if there is none, when the thread exits.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn objc_autorelease(obj: Option<Object>) -> Option<Object> {
    memory::autorelease(obj)
}

/// Retains the object, then autoreleases it.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn objc_retainAutorelease(obj: Option<Object>) -> Option<Object> {
    memory::autorelease(memory::retain(obj))
}

/// Copies a block to the heap, or retains it if it is there.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn objc_retainBlock(block: Option<Block>) -> Option<Block> {
    block.map(Block::copy)
}

/// Retains `value`, stores it, and releases what the variable held.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn objc_storeStrong(location: &Variable, value: Option<Object>) {
    accessor::store_strong(location, value);
}

/// Autoreleases a function's result. If the caller passes it straight to
/// `objc_retainAutoreleasedReturnValue`, the two cancel out and the pool is not used.
#[unsafe(no_mangle)]
#[unsafe(naked)]
pub extern "C-unwind" fn objc_autoreleaseReturnValue(obj: Option<Object>) -> Option<Object> {
    extern "C-unwind" fn offer(obj: Option<Object>, return_address: usize) -> Option<Object> {
        ownership::autorelease_result(obj, return_address)
    }
    pass_return_address!(1, offer)
}

/// Retains the object, then does as `objc_autoreleaseReturnValue` does.
#[unsafe(no_mangle)]
#[unsafe(naked)]
pub extern "C-unwind" fn objc_retainAutoreleaseReturnValue(obj: Option<Object>) -> Option<Object> {
    extern "C-unwind" fn retain_and_offer(obj: Option<Object>, return_address: usize) -> Option<Object> {
        ownership::autorelease_result(memory::retain(obj), return_address)
    }
    pass_return_address!(1, retain_and_offer)
}

/// Takes ownership of the result of the call just made.
#[unsafe(no_mangle)]
#[unsafe(naked)]
pub extern "C-unwind" fn objc_retainAutoreleasedReturnValue(obj: Option<Object>) -> Option<Object> {
    extern "C-unwind" fn take(obj: Option<Object>, return_address: usize) -> Option<Object> {
        if pool::take_offer(obj, return_address) { obj } else { memory::retain(obj) }
    }
    pass_return_address!(1, take)
}

/// Declines ownership of the result of the call just made, which may then be released at once.
#[unsafe(no_mangle)]
#[unsafe(naked)]
pub extern "C-unwind" fn objc_unsafeClaimAutoreleasedReturnValue(obj: Option<Object>) -> Option<Object> {
    extern "C-unwind" fn decline(obj: Option<Object>, return_address: usize) -> Option<Object> {
        if pool::take_offer(obj, return_address) {
            memory::release(obj);
        }
        obj
    }
    pass_return_address!(1, decline)
}

/// Opens an autorelease pool on this thread, and returns its token.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn objc_autoreleasePoolPush() -> *mut c_void {
    ptr::without_provenance_mut(pool::push())
}

/// Releases everything autoreleased since the pool was opened, and closes it and the pools inside
/// it. A token that is stale, or another thread's, is a fatal error.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn objc_autoreleasePoolPop(token: *mut c_void) {
    pool::pop(token.addr());
}

/// Makes an uninitialized variable a weak reference. Returns what it now holds: nil if the object
/// is being deallocated or does not allow weak references.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn objc_initWeak(location: &Variable, value: Option<Object>) -> Option<Object> {
    weak::init(location, value)
}

/// The same as `objc_initWeak`.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn objc_initWeakOrNil(location: &Variable, value: Option<Object>) -> Option<Object> {
    weak::init(location, value)
}

/// As `objc_initWeak`, for a variable that is nil or a weak reference already.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn objc_storeWeak(location: &Variable, value: Option<Object>) -> Option<Object> {
    weak::store(location, value)
}

/// The same as `objc_storeWeak`.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn objc_storeWeakOrNil(location: &Variable, value: Option<Object>) -> Option<Object> {
    weak::store(location, value)
}

/// Returns the object that a weak variable refers to, retained, or nil if it has been released.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn objc_loadWeakRetained(location: &Variable) -> Option<Object> {
    weak::load_retained(location)
}

/// As `objc_loadWeakRetained`, but the result is autoreleased.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn objc_loadWeak(location: &Variable) -> Option<Object> {
    memory::autorelease(weak::load_retained(location))
}

/// Makes the uninitialized variable `to` a weak reference to what `from` refers to.
#[unsafe(no_mangle)]
pub extern "C" fn objc_copyWeak(to: &Variable, from: &Variable) {
    weak::copy(to, from);
}

/// As `objc_copyWeak`, and leaves `from` nil.
#[unsafe(no_mangle)]
pub extern "C" fn objc_moveWeak(to: &Variable, from: &Variable) {
    weak::transfer(to, from);
}

/// Ends a weak variable's life. Call this before its memory is reused.
#[unsafe(no_mangle)]
pub extern "C" fn objc_destroyWeak(location: &Variable) {
    weak::destroy(location);
}
