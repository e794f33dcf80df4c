//! Declared in `<objc/message.h>`.

use super::literal_names;
use super::selectors::types_of;
use crate::abi;
use crate::arch::{self, Convention, Resume};
use crate::dispatch::{cache, forward, lookup};
use crate::loader::lookup_hooks;
use crate::model::encoding::{self, Type};
use crate::model::{Class, Imp, Object, Sel};
use crate::sys::Text;

/// What `objc_msg_lookup_super` takes in place of a receiver.
#[repr(C)]
pub struct objc_super {
    pub receiver: Option<Object>,
    pub super_class: Option<Class>,
}

/// Returns the function that the message runs. It is never NULL: for nil it returns zero, and for a
/// method that does not exist it forwards.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn objc_msg_lookup(receiver: Option<Object>, sel: Option<Sel>) -> Imp {
    #[cold]
    #[inline(never)]
    extern "C-unwind" fn look_further(receiver: Object, selector: Option<Sel>) -> Imp {
        let selector = lookup::required_selector(receiver, selector);
        lookup::imp_for_send(receiver, receiver.class(), selector)
            .unwrap_or_else(|| abi::forward_in_place(receiver, selector))
    }
    let Some(receiver) = receiver else { return nil_method(sel) };
    let Some(selector) = sel.filter(|_| !receiver.is_tagged()) else { return look_further(receiver, sel) };
    // SAFETY: an object that is sent a message has a class.
    let class = unsafe { receiver.isa_class().unwrap_unchecked() };
    cache::imp_at_once(class, selector, || look_further(receiver, sel))
}

/// As `objc_msg_lookup`, with the search starting at `super_class`.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn objc_msg_lookup_super(target: &objc_super, sel: Option<Sel>) -> Imp {
    #[cold]
    #[inline(never)]
    extern "C-unwind" fn look_further(target: &objc_super, selector: Option<Sel>) -> Imp {
        let Some(receiver) = target.receiver else { return nil_method(selector) };
        let selector = lookup::required_selector(receiver, selector);
        let found = target.super_class.and_then(|class| lookup::imp_for_send(receiver, class, selector));
        found.unwrap_or_else(|| {
            abi::hooked_forwarder(Some(receiver), selector).unwrap_or_else(|| unrecognized(selector))
        })
    }
    match target.receiver.and(target.super_class).zip(sel) {
        Some((class, selector)) => cache::imp_at_once(class, selector, || look_further(target, sel)),
        None => look_further(target, sel),
    }
}

/// The function that returns zero in the way that the selector's types say.
#[cold]
#[inline(never)]
pub extern "C-unwind" fn nil_method(selector: Option<Sel>) -> Imp {
    arch::nil_method(match selector.and_then(types_of) {
        Some(types) if types.starts_with(b"D") => 1,
        Some(types) if types.starts_with(b"jD") => 2,
        _ => 0,
    })
}

/// As `objc_getRequiredClass`. GCC calls this for every message to a class.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn objc_get_class(name: Text) -> Class {
    literal_names::required_class(name)
}

/// The metaclass of `objc_get_class(name)`.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn objc_get_meta_class(name: Text) -> Class {
    lookup_hooks::required_class(name).metaclass()
}

/// An older name for `objc_getClass`.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn objc_lookup_class(name: Option<Text>) -> Option<Class> {
    lookup_hooks::class_named(name?)
}

extern "C-unwind" fn report(receiver: &mut Option<Object>, selector: Sel, _: usize, _: Convention) -> Resume {
    match *receiver {
        Some(receiver) => forward::unrecognized(receiver, selector),
        None => nil_method(Some(selector)).into(),
    }
}

per_convention! {
    /// An implementation that ends the process, naming the receiver's class and the selector.
    pub fn reporter = intercept!(_, report)
}

/// The end of the forwarding chain, where only the selector's types tell the convention.
pub fn unrecognized(selector: Sel) -> Imp {
    let result =
        types_of(selector).and_then(|types| encoding::parse(types.bytes()).ok()).map(|(result, _)| result);
    let aggregate =
        result.filter(|result| matches!(result, Type::Struct(_) | Type::Union(_))).and_then(|it| it.layout());
    reporter(aggregate.map_or(Convention::Direct, |layout| arch::aggregate_convention(layout.size, false)))
}
