//! Declared in `<objc/objc-abi.h>`.

use std::ffi::c_void;

use crate::api::BOOL;
use crate::api::accessors::objc_copyStruct;

/// Copies a struct property out of its ivar.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn objc_getPropertyStruct(
    to: *mut c_void,
    from: *const c_void,
    size: isize,
    atomic: BOOL,
    has_strong: BOOL,
) {
    // SAFETY: the caller passes two values of `size` bytes.
    unsafe { objc_copyStruct(to, from, size, atomic, has_strong) }
}

/// Copies a struct property into its ivar.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn objc_setPropertyStruct(
    to: *mut c_void,
    from: *const c_void,
    size: isize,
    atomic: BOOL,
    has_strong: BOOL,
) {
    // SAFETY: the caller passes two values of `size` bytes.
    unsafe { objc_copyStruct(to, from, size, atomic, has_strong) }
}
