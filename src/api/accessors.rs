//! Declared in `<objc/objc-abi.h>`.

use std::ffi::{c_schar, c_void};
use std::ptr;

use super::BOOL;
use crate::memory::accessor::{self, Acquire};
use crate::memory::ownership;
use crate::model::{Object, Sel};

/// Returns the object in the ivar at `offset`. An atomic read is autoreleased.
#[unsafe(no_mangle)]
#[unsafe(naked)]
pub unsafe extern "C-unwind" fn objc_getProperty(
    obj: Object,
    cmd: Option<Sel>,
    offset: isize,
    atomic: BOOL,
) -> Option<Object> {
    unsafe extern "C-unwind" fn get(
        obj: Object,
        _: usize,
        offset: usize,
        atomic: BOOL,
        return_address: usize,
    ) -> Option<Object> {
        if offset == 0 {
            return Some(obj.class().as_object());
        }
        // SAFETY: the compiler passes the offset of an object ivar.
        let variable = unsafe { obj.variable(offset) };
        if atomic == 0 {
            variable.get()
        } else {
            ownership::autorelease_result(accessor::get_retained(variable), return_address)
        }
    }
    pass_return_address!(4, get)
}

#[inline(always)]
pub unsafe fn set(obj: Object, offset: isize, value: Option<Object>, acquire: Acquire, atomic: bool) {
    if offset != 0 {
        // SAFETY: the compiler passes the offset of an object ivar.
        accessor::set(unsafe { obj.variable(offset as usize) }, value, acquire, atomic);
    } else if let Some(class) = value.and_then(Object::as_class) {
        obj.set_class(class);
    }
}

/// Stores `value` in the ivar at `offset`: retained if `copy` is 0, a mutable copy if it is 2, and
/// otherwise a copy.
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn objc_setProperty(
    obj: Object,
    _cmd: Option<Sel>,
    offset: isize,
    value: Option<Object>,
    atomic: BOOL,
    copy: c_schar,
) {
    let acquire = match copy {
        0 => Acquire::Retain,
        2 => Acquire::MutableCopy,
        _ => Acquire::Copy,
    };
    // SAFETY: the caller passes the offset of an object ivar.
    unsafe { set(obj, offset, value, acquire, atomic != 0) }
}

/// Copies a struct property into or out of its ivar.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn objc_copyStruct(
    to: *mut c_void,
    from: *const c_void,
    size: isize,
    atomic: BOOL,
    _has_strong: BOOL,
) {
    // SAFETY: the caller passes two values of `size` bytes.
    let copy = || unsafe { ptr::copy(from.cast::<u8>(), to.cast(), size as usize) };
    if atomic == 0 { copy() } else { accessor::with_both_locked(to.addr(), from.addr(), copy) }
}
