//! Declared in `<objc/runtime.h>`.

use std::ffi::c_void;

use crate::abi::apple::classes::object;
use crate::abi::apple::forwarding;
use crate::abi::apple::forwarding_imp;
use crate::api::BOOL;
use crate::dispatch::{cache, lookup};
use crate::loader::lookup_hooks::CLASS_HOOK;
use crate::model::registry::LAZY_NAMER;
use crate::model::{Class, Imp, Object, Sel, runtime_lock};
use crate::sys::{Handle, Link, Text};

/// Supplies a class that is not loaded: stores it and returns YES, or asks the previous hook.
pub type objc_hook_getClass = unsafe extern "C-unwind" fn(name: Text, cls: &mut Option<Class>) -> BOOL;

/// Returns a name that lasts for a class whose metadata has none, or asks the previous hook.
pub type objc_hook_lazyClassNamer = unsafe extern "C-unwind" fn(cls: Class) -> Option<Text>;

/// The new hook may run at once on another thread, so it must know its predecessor by then.
pub(super) fn chain_hook<H: Handle>(slot: &Link<H>, hook: H, previous: Option<&mut Option<H>>, default: H) {
    let _lock = runtime_lock::lock();
    if let Some(previous) = previous {
        *previous = slot.get().or(Some(default));
    }
    slot.set(Some(hook));
}

/// Sets the hook of `objc_getClass`. The previous one, which is never NULL, is stored first.
#[unsafe(no_mangle)]
pub extern "C" fn objc_setHook_getClass(
    hook: objc_hook_getClass,
    previous: Option<&mut Option<objc_hook_getClass>>,
) {
    extern "C-unwind" fn no_class(_: Text, class: &mut Option<Class>) -> BOOL {
        *class = None;
        false.into()
    }
    chain_hook(&CLASS_HOOK, hook, previous, no_class);
}

/// Sets the hook that names classes. The previous one, which is never NULL, is stored first.
#[unsafe(no_mangle)]
pub extern "C" fn objc_setHook_lazyClassNamer(
    hook: objc_hook_lazyClassNamer,
    previous: Option<&mut Option<objc_hook_lazyClassNamer>>,
) {
    extern "C-unwind" fn no_name(_: Class) -> Option<Text> {
        None
    }
    chain_hook(&LAZY_NAMER, hook, previous, no_name);
}

/// Replaces the forwarding chain. A message that has no method jumps to `handler` with its own
/// arguments, or to `stret_handler` if it returns a struct in memory on x86_64. NULL restores the
/// runtime's chain.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn objc_setForwardHandler(handler: *mut c_void, stret_handler: *mut c_void) {
    // SAFETY: the caller passes functions or NULL.
    unsafe { forwarding::set_handlers(Imp::from_raw(handler.cast()), Imp::from_raw(stret_handler.cast())) }
}

/// Empties the method caches of a class and its subclasses, or of every class for Nil. The runtime
/// keeps caches up to date by itself.
#[unsafe(no_mangle)]
pub extern "C" fn _objc_flush_caches(cls: Option<Class>) {
    let lock = cls.map_or_else(runtime_lock::lock, Class::lock);
    let flush = |class| cache::flush(&lock, class);
    match cls {
        Some(cls) => cls.family(&lock).chain(cls.metaclass().family(&lock)).for_each(flush),
        None => Class::all_realized(&lock).for_each(flush),
    }
}

/// An older name for `class_getMethodImplementation`.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn class_lookupMethod(cls: Option<Class>, sel: Option<Sel>) -> Option<Imp> {
    Some(lookup::imp(cls?, sel?).unwrap_or_else(forwarding_imp))
}

/// An older name for `class_respondsToSelector`.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn class_respondsToMethod(cls: Option<Class>, sel: Option<Sel>) -> BOOL {
    object::responds(cls, sel)
}

/// `class_getMethodImplementation` of the object's class.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn object_getMethodImplementation(
    obj: Option<Object>,
    name: Option<Sel>,
) -> Option<Imp> {
    Some(lookup::imp(obj?.class(), name?).unwrap_or_else(forwarding_imp))
}

with_struct_return_forms! {
    /// `class_getMethodImplementation` for a method that returns a struct in memory.
    #[unsafe(no_mangle)]
    pub extern "C-unwind" fn class_getMethodImplementation_stret(cls: Option<Class>, name: Option<Sel>) -> Option<Imp> {
        Some(lookup::imp(cls?, name?).unwrap_or(Imp::new(super::message::_objc_msgForward_stret)))
    }

    /// `object_getMethodImplementation` for a method that returns a struct in memory.
    #[unsafe(no_mangle)]
    pub extern "C-unwind" fn object_getMethodImplementation_stret(obj: Option<Object>, name: Option<Sel>) -> Option<Imp> {
        class_getMethodImplementation_stret(obj.map(Object::class), name)
    }
}
