//! Declared in `<objc/hooks.h>`.

use std::ffi::c_void;

use crate::abi;
use crate::api::BOOL;
use crate::loader::lookup_hooks::CLASS_HOOK;
use crate::model::{Class, Imp, Object, Sel};
use crate::sys::{Link, Text};

type ClassLookup = unsafe extern "C-unwind" fn(name: Text) -> Option<Class>;
type LoadCallback = unsafe extern "C-unwind" fn(cls: Option<Class>, category: *const c_void);
type Forwarder = unsafe extern "C-unwind" fn(receiver: Option<Object>, sel: Sel) -> Option<Imp>;

function_handles!(ClassLookup, LoadCallback, Forwarder);

/// If set, asked for a class that `objc_getClass` cannot find.
#[unsafe(no_mangle)]
pub static _objc_lookup_class: Link<ClassLookup> = Link::none();

/// If set, told of each class (with a NULL category) and each category that is loaded.
#[unsafe(no_mangle)]
pub static _objc_load_callback: Link<LoadCallback> = Link::none();

/// Returns the function that forwards a message which has no method, or NULL. It is asked every
/// time, with no lock held, and may throw. The receiver is nil if only the class is known.
#[unsafe(no_mangle)]
pub static __objc_msg_forward2: Link<Forwarder> = Link::none();

pub fn install_class_hook() {
    extern "C-unwind" fn find_class(name: Text, class: &mut Option<Class>) -> BOOL {
        // SAFETY: the hook has this type.
        *class = abi::unknown_class(name).or_else(|| unsafe { _objc_lookup_class.get()?(name) });
        class.is_some().into()
    }
    CLASS_HOOK.set(Some(find_class));
}

pub fn announce(class: Option<Class>, category: *const c_void) {
    if let Some(callback) = _objc_load_callback.get() {
        // SAFETY: the hook has this type.
        unsafe { callback(class, category) };
    }
}

pub fn forwarder(receiver: Option<Object>, selector: Sel) -> Option<Imp> {
    // SAFETY: the hook has this type.
    unsafe { __objc_msg_forward2.get()?(receiver, selector) }
}
