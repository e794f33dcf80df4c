//! Declared in `<objc/hooks.h>`.
//!
//! A message that has no method goes to `objc_proxy_lookup`, then to `__objc_msg_forward2`, then to
//! `__objc_msg_forward3`. If none takes it, that is a fatal error.

use std::ptr::NonNull;

use super::slots::objc_slot;
use crate::abi::built_in::MethodDefinition;
use crate::abi::gnu::{self, hooks::__objc_msg_forward2};
use crate::arch::Convention;
use crate::dispatch::{lookup, query};
use crate::exception;
use crate::memory::instance;
use crate::model::{Class, Imp, Known, Object, Sel};
use crate::sys::Link;

type ProxyLookup = unsafe extern "C-unwind" fn(receiver: Object, sel: Sel) -> Option<Object>;
type SlotForwarder =
    unsafe extern "C-unwind" fn(receiver: Option<Object>, sel: Sel) -> Option<NonNull<objc_slot>>;
type WeakLoad = unsafe extern "C-unwind" fn(obj: Option<Object>) -> Option<Object>;
type UnexpectedException = unsafe extern "C-unwind" fn(exception: Option<Object>);
type BoxingClass = unsafe extern "C-unwind" fn(exception_class: i64) -> Option<Class>;

function_handles!(ProxyLookup, SlotForwarder, BoxingClass);

/// Returns the object that is to get a message for which `receiver` has no method, or nil. The
/// default asks `+resolveInstanceMethod:` or `+resolveClassMethod:`, and returns the receiver if
/// that added the method.
#[unsafe(no_mangle)]
pub static objc_proxy_lookup: Link<ProxyLookup> = Link::none();

/// As `__objc_msg_forward2`, with the function in a slot.
#[unsafe(no_mangle)]
pub static __objc_msg_forward3: Link<SlotForwarder> = Link::none();

/// If set, returns nil for a weakly referenced object that counts for itself and is being deallocated.
#[unsafe(no_mangle)]
pub static _objc_weak_load: Link<WeakLoad> = Link::none();

/// If set, sees an exception that nothing catches, before the process aborts.
#[unsafe(no_mangle)]
pub static _objc_unexpected_exception: Link<UnexpectedException> = Link::none();

/// If set, returns the class that stands for another language's exception in `@catch`, or Nil. That
/// class is sent `+exceptionWithForeignException:`, and its instance `-rethrow` if it is thrown.
#[unsafe(no_mangle)]
pub static _objc_class_for_boxing_foreign_exception: Link<BoxingClass> = Link::none();

/// Programs call the hook that they replace, so these three are never null.
pub(super) fn set_defaults() {
    extern "C-unwind" fn resolve(receiver: Object, selector: Sel) -> Option<Object> {
        lookup::resolve(receiver.class(), selector);
        query::responds_without_resolver(receiver.class(), selector).then_some(receiver)
    }
    extern "C-unwind" fn no_imp(_: Option<Object>, _: Sel) -> Option<Imp> {
        None
    }
    extern "C-unwind" fn no_slot(_: Option<Object>, _: Sel) -> Option<NonNull<objc_slot>> {
        None
    }
    extern "C-unwind" fn unexpected(exception: Option<Object>) {
        if let Some(hook) = _objc_unexpected_exception.get() {
            // SAFETY: the hook has this type.
            unsafe { hook(exception) };
        }
    }
    objc_proxy_lookup.set(Some(resolve));
    __objc_msg_forward2.set(Some(no_imp));
    __objc_msg_forward3.set(Some(no_slot));
    exception::hooks::UNCAUGHT_HANDLER.set(Some(unexpected));
}

/// The proxy for a message, and its implementation.
fn proxy(receiver: Object, selector: Sel) -> Option<(Object, Imp)> {
    // SAFETY: the hook has this type.
    let ask = |receiver| unsafe { objc_proxy_lookup.get()?(receiver, selector) };
    let mut current = receiver;
    loop {
        let proxy = ask(current);
        if let Some(imp) = proxy.and_then(|proxy| lookup::imp(proxy.class(), selector)) {
            return proxy.map(|proxy| (proxy, imp));
        }
        match proxy.filter(|&proxy| proxy != current) {
            Some(proxy) => current = proxy,
            None if current == receiver => return None,
            None => return Some((current, forwarder_or_fatal(current, selector))),
        }
    }
}

pub fn hooked_forwarder(receiver: Option<Object>, selector: Sel) -> Option<Imp> {
    // SAFETY: the hook has this type, and its slot is valid until it is asked again.
    let from_slot = || unsafe { __objc_msg_forward3.get()?(receiver, selector)?.as_ref().method };
    gnu::hooks::forwarder(receiver, selector).or_else(from_slot)
}

fn forwarder_or_fatal(receiver: Object, selector: Sel) -> Imp {
    hooked_forwarder(Some(receiver), selector).unwrap_or_else(|| gnu::lookup::unrecognized(selector))
}

/// A root class that is compiled under ARC has no way to free its instances itself.
const DEFAULT_DEALLOC: &[MethodDefinition] = methods! {
    c"dealloc" c"v16@0:8"
    fn dealloc(this: Object) { instance::dispose(this) }
};

pub fn forward(receiver: &mut Option<Object>, selector: Sel, convention: Convention) -> Imp {
    if let Some((proxy, imp)) = receiver.and_then(|receiver| proxy(receiver, selector)) {
        *receiver = Some(proxy);
        return imp;
    }
    hooked_forwarder(*receiver, selector).unwrap_or_else(|| match Known::of(selector) {
        Some(Known::Dealloc) => DEFAULT_DEALLOC[0].imp,
        _ => gnu::lookup::reporter(convention),
    })
}

/// For a caller that will pass the original receiver, whatever the proxy is.
pub fn forward_in_place(receiver: Object, selector: Sel) -> Imp {
    match proxy(receiver, selector) {
        Some((proxy, imp)) if proxy == receiver => imp,
        _ => forwarder_or_fatal(receiver, selector),
    }
}

pub fn is_weakly_loadable(object: Object) -> bool {
    // SAFETY: the hook has this type.
    _objc_weak_load.get().is_none_or(|hook| unsafe { hook(Some(object)) }.is_some())
}
