//! `+alloc` and `-init`, with the messages skipped where the class allows it.

use std::ffi::c_void;
use std::ptr;

use super::instance;
use crate::dispatch::send;
use crate::model::{Class, ClassFlags, Known, Object};

/// What `+alloc` does: `+allocWithZone:`, which is skipped unless the class overrides it.
#[inline]
pub fn alloc(class: Class) -> Option<Object> {
    if class.metaclass().has_unordered(ClassFlags::PLAIN_ALLOC) {
        return instance::create(class, 0);
    }
    // SAFETY: `+allocWithZone:` takes a zone and returns an object.
    unsafe { send(class.as_object(), Known::AllocWithZone, (ptr::null::<c_void>(),)) }
}

/// `[class alloc]`.
#[inline]
pub fn send_alloc(class: Class) -> Option<Object> {
    if class.as_object().class().has_unordered(ClassFlags::PLAIN_ALLOC) {
        return instance::create(class, 0);
    }
    // SAFETY: `+alloc` takes nothing and returns an object.
    unsafe { send(class.as_object(), Known::Alloc, ()) }
}

/// `[[class alloc] init]`.
#[inline]
pub fn alloc_init(class: Class) -> Option<Object> {
    let object = send_alloc(class)?;
    if object.class().has_unordered(ClassFlags::PLAIN_INIT) {
        return Some(object);
    }
    // SAFETY: `-init` takes nothing and returns an object.
    unsafe { send(object, Known::Init, ()) }
}
