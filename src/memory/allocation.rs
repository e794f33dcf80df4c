//! `+alloc` and `-init`, with the messages skipped where the class allows it.

use std::ffi::c_void;
use std::ptr;

use super::instance;
use crate::dispatch::{initialize, send};
use crate::flavor::TRAITS;
use crate::model::{Class, ClassFlags, Known, Object};

#[inline]
fn has_plain_alloc(class: Class) -> bool {
    let metaclass = class.as_object().class();
    // A class that claims the shortcut expects it even for its first instance.
    if TRAITS.shortcuts_are_claimed {
        initialize::ensure(metaclass);
    }
    metaclass.has_unordered(ClassFlags::PLAIN_ALLOC)
}

/// What `+alloc` does: `+allocWithZone:`, which is skipped unless the class overrides it.
#[inline]
pub fn alloc(class: Class) -> Option<Object> {
    if has_plain_alloc(class) {
        return instance::create(class, 0);
    }
    // SAFETY: `+allocWithZone:` takes a zone and returns an object.
    unsafe { send(class.as_object(), Known::AllocWithZone, (ptr::null::<c_void>(),)) }
}

/// `[class alloc]`.
#[inline]
pub fn send_alloc(class: Class) -> Option<Object> {
    if has_plain_alloc(class) {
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
