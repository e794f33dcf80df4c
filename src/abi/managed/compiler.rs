//! Declared in `<objc/objc-abi.h>`.

use std::ffi::c_void;

use crate::api::accessors::set;
use crate::memory::accessor::{self, Acquire};
use crate::memory::allocation;
use crate::model::{Class, Object, Sel};

/// `[cls alloc]`. Like the next two, it sends the message only if the class overrides the method.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn objc_alloc(cls: Option<Class>) -> Option<Object> {
    allocation::send_alloc(cls?)
}

/// `[cls allocWithZone:NULL]`.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn objc_allocWithZone(cls: Option<Class>) -> Option<Object> {
    allocation::alloc(cls?)
}

/// `[[cls alloc] init]`.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn objc_alloc_init(cls: Option<Class>) -> Option<Object> {
    allocation::alloc_init(cls?)
}

/// The setter of an `atomic, retain` property.
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn objc_setProperty_atomic(
    obj: Object,
    _cmd: Option<Sel>,
    value: Option<Object>,
    offset: isize,
) {
    // SAFETY: the caller passes the offset of an object ivar.
    unsafe { set(obj, offset, value, Acquire::Retain, true) }
}

/// The setter of a `nonatomic, retain` property.
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn objc_setProperty_nonatomic(
    obj: Object,
    _cmd: Option<Sel>,
    value: Option<Object>,
    offset: isize,
) {
    // SAFETY: the caller passes the offset of an object ivar.
    unsafe { set(obj, offset, value, Acquire::Retain, false) }
}

/// The setter of an `atomic, copy` property.
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn objc_setProperty_atomic_copy(
    obj: Object,
    _cmd: Option<Sel>,
    value: Option<Object>,
    offset: isize,
) {
    // SAFETY: the caller passes the offset of an object ivar.
    unsafe { set(obj, offset, value, Acquire::Copy, true) }
}

/// The setter of a `nonatomic, copy` property.
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn objc_setProperty_nonatomic_copy(
    obj: Object,
    _cmd: Option<Sel>,
    value: Option<Object>,
    offset: isize,
) {
    // SAFETY: the caller passes the offset of an object ivar.
    unsafe { set(obj, offset, value, Acquire::Copy, false) }
}

/// Copies an atomic C++ property into or out of its ivar, by calling `helper`.
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn objc_copyCppObjectAtomic(
    to: *mut c_void,
    from: *const c_void,
    helper: unsafe extern "C-unwind" fn(to: *mut c_void, from: *const c_void),
) {
    // SAFETY: the compiler's helper takes these two objects.
    accessor::with_both_synchronized(to.addr(), from.addr(), || unsafe { helper(to, from) });
}
