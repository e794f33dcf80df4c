//! Declared in `<objc/slot.h>`.

use std::cell::Cell;
use std::ffi::c_int;
use std::ptr;
use std::sync::atomic::Ordering;

use super::hooks;
use crate::abi::gnu::lookup::{nil_method, objc_msg_lookup_super, objc_super};
use crate::arch::Convention;
use crate::dispatch::{lookup, query};
use crate::flavor::DISPATCH_VERSION;
use crate::model::{Class, Imp, Method, Object, Sel};
use crate::sys::{Handle, Text};

/// The result of a lookup. It belongs to the thread, and is valid until the thread's next lookup.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct objc_slot {
    /// The class that defines the method.
    pub owner: Option<Class>,
    pub cachedFor: Option<Class>,
    pub types: Option<Text>,
    /// Zero, which means that the slot must not be kept.
    pub version: c_int,
    pub method: Option<Imp>,
    pub selector: Option<Sel>,
}

/// The start of a `Method`. It may be kept while `objc_method_cache_version` stays the same.
#[repr(C)]
pub struct objc_slot2 {
    pub method: Option<Imp>,
}

const EMPTY: objc_slot =
    objc_slot { owner: None, cachedFor: None, types: None, version: 0, method: None, selector: None };

thread_local! {
    static SLOT: Cell<objc_slot> = const { Cell::new(EMPTY) };
}

/// Describes `imp` as what `class` runs for `selector`.
fn slot(class: Option<Class>, selector: Sel, imp: Option<Imp>) -> *mut objc_slot {
    let found = class.and_then(|class| class.inherited_method(&class.lock(), selector));
    let (method, owner) = found.unzip();
    let selector = Some(method.map_or(selector, Method::selector));
    SLOT.set(objc_slot { owner, types: method.and_then(Method::types), method: imp, selector, ..EMPTY });
    SLOT.with(Cell::as_ptr)
}

/// The method itself if there is one, and otherwise a slot for `imp` that must not be kept.
fn slot2(
    class: Option<Class>,
    selector: Sel,
    version: Option<&mut u64>,
    imp: impl FnOnce() -> Option<Imp>,
) -> *mut objc_slot2 {
    // Read first: a change during the lookup then makes the result look stale, not current.
    let current = DISPATCH_VERSION.load(Ordering::Acquire);
    let method = class.and_then(|class| query::method(class, selector));
    if let Some(version) = version {
        *version = method.map_or(0, |_| current);
    }
    if method.is_some() {
        return Method::to_raw(method).cast();
    }
    let place = imp().map(|imp| slot(None, selector, Some(imp)));
    place.map_or(ptr::null_mut(), |place| {
        place.wrapping_byte_add(std::mem::offset_of!(objc_slot, method)).cast()
    })
}

/// Returns the function that the message runs. A proxy replaces `*receiver`.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn objc_msg_lookup2(receiver: &mut Option<Object>, sel: Sel) -> Imp {
    let Some(object) = *receiver else { return nil_method(Some(sel)) };
    lookup::imp_for_send(object, object.class(), sel)
        .unwrap_or_else(|| hooks::forward(receiver, sel, Convention::Direct))
}

/// As `objc_msg_lookup2`, with the result in a slot. `sender` is not used.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn objc_msg_lookup_sender(
    receiver: &mut Option<Object>,
    sel: Sel,
    _sender: Option<Object>,
) -> *mut objc_slot {
    let imp = objc_msg_lookup2(receiver, sel);
    slot(receiver.map(Object::class), sel, Some(imp))
}

/// As `objc_msg_lookup2`, with the result in a slot. `version` is as for `objc_get_slot2`.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn objc_slot_lookup_version(
    receiver: &mut Option<Object>,
    sel: Sel,
    version: Option<&mut u64>,
) -> *mut objc_slot2 {
    let imp = objc_msg_lookup2(receiver, sel);
    slot2(receiver.map(Object::class), sel, version, || Some(imp))
}

/// As `objc_msg_lookup_super`, with the result in a slot.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn objc_slot_lookup_super(target: &objc_super, sel: Sel) -> *mut objc_slot {
    // Code for gnustep-2.0 calls this for every message to super, and reads only the function.
    SLOT.set(objc_slot {
        method: Some(objc_msg_lookup_super(target, Some(sel))),
        selector: Some(sel),
        ..EMPTY
    });
    SLOT.with(Cell::as_ptr)
}

/// As `objc_msg_lookup_super`, with the result in a slot.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn objc_slot_lookup_super2(target: &objc_super, sel: Sel) -> *mut objc_slot2 {
    let imp = objc_msg_lookup_super(target, Some(sel));
    slot2(target.receiver.and(target.super_class), sel, None, || Some(imp))
}

/// Returns the method that instances of `cls` have for `sel`, or NULL. It does not forward.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn objc_get_slot(cls: Option<Class>, sel: Option<Sel>) -> *mut objc_slot {
    let found = cls.zip(sel).and_then(|(cls, sel)| query::method(cls, sel));
    found.map_or(ptr::null_mut(), |method| slot(cls, method.selector(), method.imp()))
}

/// As `objc_get_slot`. If `version` is not NULL, it gets the `objc_method_cache_version` for which
/// the result holds.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn objc_get_slot2(
    cls: Option<Class>,
    sel: Option<Sel>,
    version: Option<&mut u64>,
) -> *mut objc_slot2 {
    sel.map_or(ptr::null_mut(), |sel| slot2(cls, sel, version, || None))
}
