//! Retain, release and autorelease for any object: the root class's work done in place where the
//! class has not overridden it, and a message where it has.

use super::{block, count, pool, root};
use crate::dispatch::send;
use crate::flavor::{StatePlace, TRAITS};
use crate::model::isa::Isa;
use crate::model::{ClassFlags, Known, Object};

/// The object's state, if its class counts as the root class does.
#[inline]
pub fn plain_state(object: Object) -> Option<Isa> {
    let state = object.state();
    let class = if TRAITS.packs_isa() { state.class() } else { object.isa_class() };
    class?.has_unordered(ClassFlags::PLAIN_COUNTING).then_some(state)
}

/// Where the runtime has no root class of its own, a class may have no `-retain` to receive.
#[inline]
fn is_never_counted(object: Object) -> bool {
    TRAITS.shortcuts_are_claimed && object.class().is_metaclass()
}

/// In GNUstep the root class's `-autorelease` calls `objc_autorelease`, which therefore cannot send
/// the message back to an override. It does so only on a thread that has no pool.
#[inline]
fn is_pooled_unasked(object: Object) -> bool {
    TRAITS.state_place == StatePlace::Header
        && !object.class().has(ClassFlags::BUILT_IN)
        && pool::ensure_open()
}

#[inline]
pub fn retain(object: Option<Object>) -> Option<Object> {
    let Some(counted) = object.and_then(Object::in_memory) else { return object };
    match plain_state(counted) {
        Some(isa) => Some(count::retain(counted, isa)),
        None if is_never_counted(counted) => object,
        // SAFETY: `-retain` takes nothing and returns an object.
        None => unsafe { send(counted, Known::Retain, ()) },
    }
}

#[inline]
pub fn release(object: Option<Object>) {
    let Some(object) = object.and_then(Object::in_memory) else { return };
    match plain_state(object) {
        Some(isa) => count::release(object, isa),
        None if is_never_counted(object) => {}
        // SAFETY: `-release` takes and returns nothing.
        None => unsafe { send(object, Known::Release, ()) },
    }
}

#[inline]
pub fn autorelease(object: Option<Object>) -> Option<Object> {
    let Some(counted) = object.and_then(Object::in_memory) else { return object };
    match plain_state(counted) {
        Some(_) => Some(root::autorelease(counted)),
        None if is_never_counted(counted) => object,
        None if is_pooled_unasked(counted) => Some(root::autorelease(counted)),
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
    let may_wait = counted.state().count() > 0 && counted.class().has_unordered(ClassFlags::INITIALIZED);
    if !may_wait && !block::is_on_heap(counted) {
        return autorelease(object);
    }
    pool::offer(counted, return_address);
    object
}
