//! Declared in `<objc/objc-abi.h>`.

use crate::abi::apple::classes::object;
use crate::api::BOOL;
use crate::dispatch::send;
use crate::memory::allocation;
use crate::model::{Class, ClassFlags, Known, Object, Sel};

/// The object's class, if it leaves `+new`, `-self`, `-class` and the two tests as they are.
#[inline]
fn plain_class(obj: Object) -> Option<Class> {
    Some(obj.class()).filter(|class| class.has_unordered(ClassFlags::PLAIN_CORE))
}

/// `[cls new]`. Like the calls below, it sends the message only if the class overrides the method.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn objc_opt_new(cls: Option<Class>) -> Option<Object> {
    match plain_class(cls?.as_object()) {
        Some(_) => allocation::alloc_init(cls?),
        // SAFETY: `+new` takes nothing and returns an object.
        None => unsafe { send(cls?.as_object(), Known::New, ()) },
    }
}

/// `[obj self]`.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn objc_opt_self(obj: Option<Object>) -> Option<Object> {
    match plain_class(obj?) {
        Some(_) => obj,
        // SAFETY: `-self` takes nothing and returns an object.
        None => unsafe { send(obj?, Known::SelfItself, ()) },
    }
}

/// `[obj class]`.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn objc_opt_class(obj: Option<Object>) -> Option<Class> {
    match plain_class(obj?) {
        Some(class) => obj?.as_class().or(Some(class)),
        // SAFETY: `-class` takes nothing and returns a class.
        None => unsafe { send(obj?, Known::Class, ()) },
    }
}

/// `[obj isKindOfClass:cls]`.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn objc_opt_isKindOfClass(obj: Option<Object>, cls: Option<Class>) -> BOOL {
    obj.map_or(0, |obj| match plain_class(obj) {
        Some(class) => object::inherits(Some(class), cls),
        // SAFETY: `-isKindOfClass:` takes a class and returns a `BOOL`.
        None => unsafe { send(obj, Known::IsKindOfClass, (cls,)) },
    })
}

/// `[obj respondsToSelector:sel]`.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn objc_opt_respondsToSelector(obj: Option<Object>, sel: Option<Sel>) -> BOOL {
    obj.map_or(0, |obj| match plain_class(obj) {
        Some(class) => object::responds(Some(class), sel),
        // SAFETY: `-respondsToSelector:` takes a selector and returns a `BOOL`.
        None => unsafe { send(obj, Known::RespondsToSelector, (sel,)) },
    })
}
