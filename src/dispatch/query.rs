//! Introspection, answered from a cache without a lock, "no" included.
//!
//! The cache maps a selector to its `Method` or to [`NO`], and a protocol to [`YES`] or [`NO`].
//! No send reads it, so it may be filled before `+initialize`.

use std::ptr;

use super::lookup;
use crate::model::{Class, ClassFlags, Locked, Method, Protocol, Sel, edit};
use crate::sys::Handle;

pub(super) const NO: *mut () = ptr::null_mut();
const YES: *mut () = ptr::dangling_mut();

#[inline]
fn cached(class: Class, key: usize) -> Option<*mut ()> {
    if class.has(ClassFlags::REALIZED) { class.answers().get(key) } else { None }
}

fn remember_method(
    lock: &mut Locked,
    class: Class,
    selector: Sel,
    (method, owner): (Method, Class),
) -> Method {
    edit::remember_owner(lock, method, owner);
    class.answers().insert(lock, selector.key(), Method::to_raw(Some(method)));
    method
}

/// The method that instances of `class` run for `selector`. The resolver may add it.
#[inline]
pub fn method(class: Class, selector: Sel) -> Option<Method> {
    #[cold]
    fn search(class: Class, selector: Sel) -> Option<Method> {
        let (mut lock, found) = lookup::search(class, selector);
        Some(remember_method(&mut lock, class, selector, found?))
    }
    match cached(class, selector.key()) {
        // SAFETY: a selector's answer is a method or null.
        Some(answer) => unsafe { Method::from_raw(answer) },
        None => search(class, selector),
    }
}

#[inline]
pub fn responds(class: Class, selector: Sel) -> bool {
    method(class, selector).is_some()
}

pub fn responds_without_resolver(class: Class, selector: Sel) -> bool {
    if let Some(answer) = cached(class, selector.key()) {
        return answer != NO;
    }
    class.inherited_method(&class.lock(), selector).is_some()
}

/// Whether `class` itself adopts `protocol`, or a protocol that inherits it.
#[inline]
pub fn adopts(class: Class, protocol: Protocol) -> bool {
    cached(class, protocol.address())
        .map_or_else(|| search_protocols(class, protocol), |answer| answer == YES)
}

#[cold]
fn search_protocols(class: Class, protocol: Protocol) -> bool {
    let lock = class.lock();
    let adopts = class.protocols(&lock).any(|adopted| adopted.conforms_to(&lock, protocol));
    // A protocol under construction may yet come to inherit this one.
    if adopts || class.protocols(&lock).all(|adopted| adopted.is_registered(&lock)) {
        class.answers().insert(&lock, protocol.address(), if adopts { YES } else { NO });
    }
    adopts
}

/// Whether `class` or a superclass adopts `protocol`.
#[inline]
pub fn conforms(class: Class, protocol: Protocol) -> bool {
    #[cold]
    fn search(class: Class, protocol: Protocol) -> bool {
        let conforms = class.lineage().any(|ancestor| adopts(ancestor, protocol));
        // Under the lock, the cached answers are the current ones; a missing one cannot be relied on.
        let lock = class.lock();
        let decisive =
            class.lineage().map(|ancestor| cached(ancestor, protocol.address())).find(|&a| a != Some(NO));
        if let Some(answer) = decisive.unwrap_or(Some(NO)) {
            class.answers().insert(&lock, inherited_key(protocol), answer);
        }
        conforms
    }
    cached(class, inherited_key(protocol)).map_or_else(|| search(class, protocol), |answer| answer == YES)
}

/// Another address inside the protocol, so that the two questions about it have different keys.
#[inline]
fn inherited_key(protocol: Protocol) -> usize {
    protocol.address() + size_of::<usize>() + 1
}
