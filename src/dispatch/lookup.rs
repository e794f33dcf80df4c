//! The slow path of a send.

use std::mem::MaybeUninit;
use std::sync::atomic::{AtomicBool, Ordering};

use super::query::{NO, responds_without_resolver};
use super::{cache, initialize, send};
use crate::arch::{self, Convention, Resume};
use crate::flavor::TRAITS;
use crate::model::{Class, ClassFlags, Imp, Known, Locked, Method, Object, Sel, runtime_lock};
use crate::sys::Handle;
use crate::{abi, debug};

const FORWARD: Imp = Imp::new(arch::forward_entry);

static WATCHED: AtomicBool = AtomicBool::new(false);

/// Switches off the caches and the shortcuts, so that every message comes through this file.
/// Only before the first message.
pub fn watch_every_send() {
    WATCHED.store(true, Ordering::Relaxed);
}

pub fn is_watched() -> bool {
    WATCHED.load(Ordering::Relaxed)
}

/// Called by the messengers, with the message's arguments saved.
pub extern "C-unwind" fn after_miss(
    receiver: &mut Option<Object>,
    selector: Option<Sel>,
    class: MaybeUninit<Option<Class>>,
    convention: Convention,
) -> Resume {
    let object = receiver.expect("a message to nil is not looked up");
    let selector = required_selector(object, selector);
    // SAFETY: the messenger passes its class, unless it needed the register to read a selector's name.
    let class = if TRAITS.typed_selectors { object.try_class() } else { unsafe { class.assume_init() } };
    let Some(class) = class else {
        fatal!("{selector} was sent to {:#x}, whose tag has no registered class", object.address())
    };
    fill_for_send(object, class, selector)
        .unwrap_or_else(|| abi::forward(receiver, selector, convention))
        .into()
}

pub fn required_selector(receiver: Object, selector: Option<Sel>) -> Sel {
    selector.unwrap_or_else(|| fatal!("a message with a null selector was sent to {receiver}"))
}

/// What instances of `class` run for `selector`; `None` if the message would be forwarded.
#[inline]
pub fn imp(class: Class, selector: Sel) -> Option<Imp> {
    match class.cache.get(selector.key()) {
        Some(value) => cached_imp(value),
        None => fill_cache(class, selector),
    }
}

/// As [`imp`], for a message that is about to be sent to `receiver`.
#[allow(dead_code, reason = "for ABIs whose callers look up and then call")]
#[inline]
pub fn imp_for_send(receiver: Object, class: Class, selector: Sel) -> Option<Imp> {
    match class.cache.get(selector.key()) {
        Some(value) => cached_imp(value),
        None => fill_for_send(receiver, class, selector),
    }
}

#[cold]
fn fill_for_send(receiver: Object, class: Class, selector: Sel) -> Option<Imp> {
    debug::will_send(receiver, class, selector);
    fill_cache(class, selector)
}

/// The meaning of a value in the messenger's cache.
#[inline]
pub fn cached_imp(value: *mut ()) -> Option<Imp> {
    // SAFETY: the messenger's cache holds only implementations.
    unsafe { Imp::from_raw(value) }.filter(|&imp| imp != FORWARD)
}

#[cold]
fn fill_cache(class: Class, selector: Sel) -> Option<Imp> {
    class.check();
    initialize::ensure(class);
    if !TRAITS.caches_forwarding && class.answers().get(selector.key()) == Some(NO) {
        return None;
    }
    let (mut lock, found) = search(class, selector);
    let imp = found.and_then(|(method, _)| method.imp());
    // While `+initialize` runs, other threads' messages must keep missing, and so wait.
    if class.has(ClassFlags::INITIALIZED) && (imp.is_some() || TRAITS.caches_forwarding) && !is_watched() {
        cache::remember_imp(&mut lock, class, selector, imp.unwrap_or(FORWARD));
    }
    imp
}

/// Finds the method and the class that defines it, giving the resolver one chance to add it.
/// The result holds for as long as the returned lock does.
pub(super) fn search(class: Class, selector: Sel) -> (Locked, Option<(Method, Class)>) {
    let mut lock = class.lock();
    let found = class.inherited_method(&lock, selector);
    if found.is_some() || class.answers().get(selector.key()) == Some(NO) {
        return (lock, found);
    }
    if TRAITS.asks_resolvers {
        drop(lock);
        resolve(class, selector);
        lock = runtime_lock::lock();
    }

    let found = class.inherited_method(&lock, selector);
    if found.is_none() {
        class.answers().insert(&mut lock, selector.key(), NO);
    }
    (lock, found)
}

/// A resolver's answer is ignored: only whether it added the method counts.
pub fn resolve(class: Class, selector: Sel) {
    let ask = |receiver: Class, resolver: Known| {
        if responds_without_resolver(receiver.metaclass(), resolver.into()) {
            // SAFETY: both resolvers take a selector.
            unsafe { send::<_, ()>(receiver.as_object(), resolver, (selector,)) }
        }
    };
    if class.is_metaclass() {
        ask(class.non_meta(), Known::ResolveClassMethod);
        if responds_without_resolver(class, selector) {
            return;
        }
        // Classes also answer the root class's instance methods, which it may resolve.
    }
    ask(class, Known::ResolveInstanceMethod);
}
