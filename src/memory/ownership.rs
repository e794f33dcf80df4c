//! Retain, release and autorelease for any object: the root class's work done in place where the
//! class has not overridden it, and a message where it has.

use super::{block, count, pool, root};
use crate::dispatch::send;
use crate::model::isa::Isa;
use crate::model::{ClassFlags, Known, Object};

/// The object's isa, if its class counts as the root class does.
#[inline]
pub fn plain_isa(object: Object) -> Option<Isa> {
    let isa = object.isa();
    isa.class()?.has_unordered(ClassFlags::PLAIN_COUNTING).then_some(isa)
}

#[inline]
pub fn retain(object: Option<Object>) -> Option<Object> {
    let Some(counted) = object.and_then(Object::in_memory) else { return object };
    match plain_isa(counted) {
        Some(isa) => Some(count::retain(counted, isa)),
        // SAFETY: `-retain` takes nothing and returns an object.
        None => unsafe { send(counted, Known::Retain, ()) },
    }
}

#[inline]
pub fn release(object: Option<Object>) {
    let Some(object) = object.and_then(Object::in_memory) else { return };
    match plain_isa(object) {
        Some(isa) => count::release(object, isa),
        // SAFETY: `-release` takes and returns nothing.
        None => unsafe { send(object, Known::Release, ()) },
    }
}

#[inline]
pub fn autorelease(object: Option<Object>) -> Option<Object> {
    let Some(counted) = object.and_then(Object::in_memory) else { return object };
    match plain_isa(counted) {
        Some(_) => Some(root::autorelease(counted)),
        // SAFETY: `-autorelease` takes nothing and returns an object.
        None => unsafe { send(counted, Known::Autorelease, ()) },
    }
}

/// Autoreleases the result of a function that will return to `return_address`, in such a way that
/// the caller can take it over; see [`pool::offer`].
#[inline]
pub fn autorelease_result(object: Option<Object>, return_address: usize) -> Option<Object> {
    let Some(counted) = object.and_then(Object::in_memory) else { return object };
    // Only what is sure to outlive the wait, and what needs no first message to initialize it.
    let may_wait = counted.isa().count() > 0 && counted.class().has_unordered(ClassFlags::INITIALIZED);
    if !may_wait && !block::is_on_heap(counted) {
        return autorelease(object);
    }
    pool::offer(counted, return_address);
    object
}
