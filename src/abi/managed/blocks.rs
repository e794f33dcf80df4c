//! Declared in `<Block_private.h>`.

use std::ffi::{c_int, c_void};

use crate::memory::block::Block;
use crate::memory::capture::Captured;
use crate::sys::{Handle, Text};

unsafe fn block(pointer: *const c_void) -> Option<Block> {
    // SAFETY: the caller passes a block or NULL.
    unsafe { Block::from_raw(pointer.cast_mut().cast()) }
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn _Block_copy(block: Option<Block>) -> Option<Block> {
    block.map(Block::copy)
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn _Block_release(block: Option<Block>) {
    if let Some(block) = block {
        block.release();
    }
}

/// Returns the block's type encoding, or NULL if the compiler recorded none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn _Block_signature(pointer: *mut c_void) -> Option<Text> {
    // SAFETY: the caller passes a block or NULL.
    unsafe { block(pointer) }?.signature()
}

/// Returns whether the compiler recorded the block's type encoding.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn _Block_has_signature(pointer: *mut c_void) -> bool {
    // SAFETY: the caller passes a block or NULL.
    unsafe { block(pointer) }.and_then(Block::signature).is_some()
}

/// Returns whether the block's first argument points at room for its result.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn _Block_use_stret(pointer: *mut c_void) -> bool {
    // SAFETY: the caller passes a block or NULL.
    unsafe { block(pointer) }.is_some_and(Block::returns_struct)
}

/// Called by a block's copy helper: stores in `destination` an owned form of a captured `value`.
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn _Block_object_assign(
    destination: *mut c_void,
    value: *const c_void,
    kind: c_int,
) {
    // SAFETY: the compiler passes a field of the new block, and says what the value is.
    unsafe {
        let owned =
            Captured::new(value, kind).map_or(value, |captured| captured.acquire().cast_const().cast());
        destination.cast::<*const c_void>().write(owned);
    }
}

/// Called by a block's dispose helper: undoes `_Block_object_assign`.
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn _Block_object_dispose(value: *const c_void, kind: c_int) {
    // SAFETY: the compiler says what the value is.
    if let Some(captured) = unsafe { Captured::new(value, kind) } {
        captured.release();
    }
}
