//! Declared in `<objc/runtime.h>`.

#![allow(dead_code, reason = "the constants are for the header")]

use std::ffi::c_void;

use crate::memory::association::{self, Found, Policy};
use crate::memory::ownership;
use crate::model::Object;

/// How an object holds an associated value: one of the `OBJC_ASSOCIATION_` constants.
pub type objc_AssociationPolicy = usize;

/// The value is not retained, and is not cleared when it is deallocated.
pub const OBJC_ASSOCIATION_ASSIGN: objc_AssociationPolicy = 0;
/// The value is retained.
pub const OBJC_ASSOCIATION_RETAIN_NONATOMIC: objc_AssociationPolicy = 1;
/// The value is sent `-copy`.
pub const OBJC_ASSOCIATION_COPY_NONATOMIC: objc_AssociationPolicy = 3;
/// The value is retained, and what a reader gets stays alive even if another thread replaces it.
pub const OBJC_ASSOCIATION_RETAIN: objc_AssociationPolicy = 769;
/// The value is sent `-copy`, and what a reader gets stays alive even if another thread replaces it.
pub const OBJC_ASSOCIATION_COPY: objc_AssociationPolicy = 771;

/// Hangs `value` on `object` under `key`, which is compared by address. A nil value removes the key.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn objc_setAssociatedObject(
    object: Option<Object>,
    key: *const c_void,
    value: Option<Object>,
    policy: objc_AssociationPolicy,
) {
    match (object, value) {
        (Some(object), _) => association::set(object, key.addr(), value, Policy::from_bits_truncate(policy)),
        (None, Some(value)) => fatal!("objc_setAssociatedObject cannot associate {value} with nil"),
        (None, None) => {}
    }
}

/// Returns the value that `object` has under `key`, or nil.
#[unsafe(no_mangle)]
#[unsafe(naked)]
pub extern "C-unwind" fn objc_getAssociatedObject(
    object: Option<Object>,
    key: *const c_void,
) -> Option<Object> {
    extern "C-unwind" fn get(object: Option<Object>, key: usize, return_address: usize) -> Option<Object> {
        match association::get(object?, key) {
            Found::Borrowed(value) => value,
            Found::Retained(value) => ownership::autorelease_result(value, return_address),
        }
    }
    pass_return_address!(2, get)
}

/// Removes all of an object's associations, whoever made them.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn objc_removeAssociatedObjects(object: Option<Object>) {
    if let Some(object) = object {
        association::remove_all(object);
    }
}
