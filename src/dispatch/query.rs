//! Introspection, answered from a cache without a lock, "no" included.
//!
//! The cache maps a selector to its `Method` or to [`NO`], and a protocol to [`YES`] or [`NO`].
//! No send reads it, so it may be filled before `+initialize`.

use std::ptr;

use super::cache::BUCKET_SIZE;
use super::lookup;
use crate::model::{Class, ClassFlags, Locked, Method, Protocol, Sel, edit};
use crate::sys::Handle;

pub(super) const NO: *mut () = ptr::without_provenance_mut(1);
const YES: *mut () = ptr::without_provenance_mut(2);

#[inline]
fn cached(class: Class, key: usize) -> Option<*mut ()> {
    if class.has(ClassFlags::REALIZED) { class.answers().get(key) } else { None }
}

/// Interprets the answer for `key`, which `search` finds if it is not cached.
#[inline(always)]
fn answer<K: Copy, T>(
    class: Class,
    subject: K,
    key: impl Fn(K) -> usize,
    search: impl Fn(Class, K) -> *mut (),
    interpret: impl Fn(*mut ()) -> T,
) -> T {
    #[cold]
    #[inline(never)]
    fn look_further<K: Copy, T>(
        class: Class,
        subject: K,
        key: impl Fn(K) -> usize,
        search: impl Fn(Class, K) -> *mut (),
        interpret: impl Fn(*mut ()) -> T,
    ) -> T {
        interpret(cached(class, key(subject)).unwrap_or_else(|| search(class, subject)))
    }
    if class.has(ClassFlags::REALIZED)
        && let Some(answer) = class.answers().get_at_once(key(subject))
    {
        return interpret(answer.as_ptr());
    }
    look_further(class, subject, key, search, interpret)
}

#[inline(never)]
fn search_methods(class: Class, selector: Sel) -> *mut () {
    let (mut lock, Some((method, owner))) = lookup::search(class, selector) else { return NO };
    edit::remember_owner(&mut lock, method, owner);
    class.answers().insert(&lock, selector.key(), Method::to_raw(Some(method)));
    Method::to_raw(Some(method))
}

/// The method that instances of `class` run for `selector`. The resolver may add it.
#[inline]
pub fn method(class: Class, selector: Sel) -> Option<Method> {
    // SAFETY: a selector's answer is a method or `NO`.
    answer(class, selector, Sel::key, search_methods, |answer| unsafe {
        Method::from_raw(if answer == NO { ptr::null_mut() } else { answer })
    })
}

#[inline]
pub fn responds(class: Class, selector: Sel) -> bool {
    answer(class, selector, Sel::key, search_methods, |answer| answer != NO)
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
    answer(class, protocol, Protocol::address, search_own_protocols, |answer| answer != NO)
}

#[inline(never)]
fn search_own_protocols(class: Class, protocol: Protocol) -> *mut () {
    search_protocols(&class.lock(), class, 1, protocol, protocol.address())
}

/// Whether `class` or a superclass adopts `protocol`.
#[inline]
pub fn conforms(class: Class, protocol: Protocol) -> bool {
    answer(class, protocol, inherited_key, search_all_protocols, |answer| answer != NO)
}

#[inline(never)]
fn search_all_protocols(class: Class, protocol: Protocol) -> *mut () {
    search_protocols(&class.lock(), class, usize::MAX, protocol, inherited_key(protocol))
}

/// Searches the first `depth` classes of the lineage.
fn search_protocols(lock: &Locked, class: Class, depth: usize, protocol: Protocol, key: usize) -> *mut () {
    let adopted = || class.lineage().take(depth).flat_map(|owner| owner.protocols(lock));
    let answer = if adopted().any(|adopted| adopted.conforms_to(lock, protocol)) { YES } else { NO };
    // A protocol under construction may yet come to inherit this one.
    if answer == YES || adopted().all(|adopted| adopted.is_registered(lock)) {
        class.answers().insert(lock, key, answer);
    }
    answer
}

/// Another address inside the protocol, so that the two questions about it have different keys.
#[inline]
fn inherited_key(protocol: Protocol) -> usize {
    protocol.address() + BUCKET_SIZE
}
