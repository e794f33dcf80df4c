//! Declared in `<objc/objc-abi.h>`.

use std::ffi::{c_schar, c_void};
use std::ptr;

use crate::abi::apple::classes::object;
use crate::api::BOOL;
use crate::dispatch::send;
use crate::memory::accessor::{self, Acquire};
use crate::memory::ownership;
use crate::model::{Class, ClassFlags, Known, Object, Sel};

/// `[cls alloc]`. Like the calls below, it sends the message only if the class overrides the method.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn objc_alloc(cls: Option<Class>) -> Option<Object> {
    object::send_alloc(cls?)
}

/// `[cls allocWithZone:NULL]`.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn objc_allocWithZone(cls: Option<Class>) -> Option<Object> {
    object::alloc(cls?)
}

/// `[[cls alloc] init]`.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn objc_alloc_init(cls: Option<Class>) -> Option<Object> {
    object::alloc_init(cls?)
}

/// The object's class, if it leaves `+new`, `-self`, `-class` and the two tests as they are.
#[inline]
fn plain_class(obj: Object) -> Option<Class> {
    Some(obj.class()).filter(|class| class.has_unordered(ClassFlags::PLAIN_CORE))
}

/// `[cls new]`.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn objc_opt_new(cls: Option<Class>) -> Option<Object> {
    match plain_class(cls?.as_object()) {
        Some(_) => object::alloc_init(cls?),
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

/// Returns the object in the ivar at `offset`. An atomic read is autoreleased.
#[unsafe(no_mangle)]
#[unsafe(naked)]
pub unsafe extern "C-unwind" fn objc_getProperty(
    obj: Object,
    cmd: Option<Sel>,
    offset: isize,
    atomic: BOOL,
) -> Option<Object> {
    unsafe extern "C-unwind" fn get(
        obj: Object,
        _: usize,
        offset: usize,
        atomic: BOOL,
        return_address: usize,
    ) -> Option<Object> {
        if offset == 0 {
            return Some(obj.class().as_object());
        }
        // SAFETY: the compiler passes the offset of an object ivar.
        let variable = unsafe { obj.variable(offset) };
        if atomic == 0 {
            variable.get()
        } else {
            ownership::autorelease_result(accessor::get_retained(variable), return_address)
        }
    }
    pass_return_address!(4, get)
}

#[inline(always)]
unsafe fn set(obj: Object, offset: isize, value: Option<Object>, acquire: Acquire, atomic: bool) {
    if offset != 0 {
        // SAFETY: the compiler passes the offset of an object ivar.
        accessor::set(unsafe { obj.variable(offset as usize) }, value, acquire, atomic);
    } else if let Some(class) = value.and_then(Object::as_class) {
        obj.set_class(class.realize());
    }
}

/// Stores `value` in the ivar at `offset`: retained if `copy` is 0, a mutable copy if it is 2, and
/// otherwise a copy.
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn objc_setProperty(
    obj: Object,
    _cmd: Option<Sel>,
    offset: isize,
    value: Option<Object>,
    atomic: BOOL,
    copy: c_schar,
) {
    let acquire = match copy {
        0 => Acquire::Retain,
        2 => Acquire::MutableCopy,
        _ => Acquire::Copy,
    };
    // SAFETY: the caller passes the offset of an object ivar.
    unsafe { set(obj, offset, value, acquire, atomic != 0) }
}

/// The setter of an `atomic, retain` property.
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn objc_setProperty_atomic(
    obj: Object,
    _cmd: Option<Sel>,
    value: Option<Object>,
    offset: isize,
) {
    // SAFETY: the caller passes the offset of an object ivar.
    unsafe { set(obj, offset, value, Acquire::Retain, true) }
}

/// The setter of a `nonatomic, retain` property.
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn objc_setProperty_nonatomic(
    obj: Object,
    _cmd: Option<Sel>,
    value: Option<Object>,
    offset: isize,
) {
    // SAFETY: the caller passes the offset of an object ivar.
    unsafe { set(obj, offset, value, Acquire::Retain, false) }
}

/// The setter of an `atomic, copy` property.
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn objc_setProperty_atomic_copy(
    obj: Object,
    _cmd: Option<Sel>,
    value: Option<Object>,
    offset: isize,
) {
    // SAFETY: the caller passes the offset of an object ivar.
    unsafe { set(obj, offset, value, Acquire::Copy, true) }
}

/// The setter of a `nonatomic, copy` property.
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn objc_setProperty_nonatomic_copy(
    obj: Object,
    _cmd: Option<Sel>,
    value: Option<Object>,
    offset: isize,
) {
    // SAFETY: the caller passes the offset of an object ivar.
    unsafe { set(obj, offset, value, Acquire::Copy, false) }
}

/// Copies a struct property into or out of its ivar.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn objc_copyStruct(
    to: *mut c_void,
    from: *const c_void,
    size: isize,
    atomic: BOOL,
    _has_strong: BOOL,
) {
    // SAFETY: the caller passes two values of `size` bytes.
    let copy = || unsafe { ptr::copy(from.cast::<u8>(), to.cast(), size as usize) };
    if atomic == 0 { copy() } else { accessor::with_both_locked(to.addr(), from.addr(), copy) }
}

/// Copies an atomic C++ property into or out of its ivar, by calling `helper`.
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn objc_copyCppObjectAtomic(
    to: *mut c_void,
    from: *const c_void,
    helper: unsafe extern "C-unwind" fn(to: *mut c_void, from: *const c_void),
) {
    // SAFETY: the compiler's helper takes these two objects.
    accessor::with_both_synchronized(to.addr(), from.addr(), || unsafe { helper(to, from) });
}
