//! Declared in `<objc/runtime.h>`.

use std::ffi::{c_uint, c_void};
use std::ptr;

use super::BOOL;
use crate::flavor::TRAITS;
use crate::memory::instance;
use crate::model::{Class, Object, edit};
use crate::sys::Text;

/// Returns the object's class, which for a class is its metaclass. Returns Nil for nil.
#[unsafe(no_mangle)]
pub extern "C" fn object_getClass(obj: Option<Object>) -> Option<Class> {
    obj?.try_class().map(Class::shown)
}

/// Changes the object's class and returns the previous one. Its retain count, associations and weak
/// references are kept.
#[unsafe(no_mangle)]
pub extern "C" fn object_setClass(obj: Option<Object>, cls: Option<Class>) -> Option<Class> {
    let (obj, cls) = (obj?, cls?);
    match obj.class_if_valid().filter(|&own| own.shown() != own) {
        // The object keeps its own methods.
        Some(hidden) => edit::set_superclass(&mut hidden.lock(), hidden, cls),
        None => obj.set_class(cls),
    }
}

/// Returns the name of the object's class, or "nil".
#[unsafe(no_mangle)]
pub extern "C-unwind" fn object_getClassName(obj: Option<Object>) -> Text {
    obj.and_then(Object::try_class).map_or(Text::new(TRAITS.nil_name), Class::name)
}

/// Returns whether the object is a class or a metaclass.
#[unsafe(no_mangle)]
pub extern "C" fn object_isClass(obj: Option<Object>) -> BOOL {
    obj.and_then(Object::as_class).is_some().into()
}

/// Returns the extra bytes that were allocated after the object's ivars.
#[unsafe(no_mangle)]
pub extern "C" fn object_getIndexedIvars(obj: Option<Object>) -> *mut c_void {
    obj.and_then(Object::in_memory)
        .map_or(ptr::null_mut(), |obj| obj.field(obj.class().realize().instance_size()))
}

/// Allocates a zeroed instance with `extra_bytes` more at its end, and runs its C++ constructors.
/// Sends no message. Returns nil if memory runs out.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn class_createInstance(cls: Option<Class>, extra_bytes: usize) -> Option<Object> {
    instance::create(cls?, extra_bytes)
}

/// Allocates up to `count` instances into `results`, and returns how many it did.
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn class_createInstances(
    cls: Option<Class>,
    extra_bytes: usize,
    results: *mut Object,
    count: c_uint,
) -> c_uint {
    let mut made = 0;
    while made < count
        && let Some(object) = cls.and_then(|cls| instance::create(cls, extra_bytes))
    {
        // SAFETY: the caller has room for `count` objects.
        unsafe { results.add(made as usize).write(object) };
        made += 1;
    }
    made
}

/// Makes an instance in `bytes`, which must be zeroed, aligned and `class_getInstanceSize` long.
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn objc_constructInstance(
    cls: Option<Class>,
    bytes: *mut c_void,
) -> Option<Object> {
    // SAFETY: the caller's memory becomes the object.
    instance::construct(cls?, unsafe { Object::from_ptr(ptr::NonNull::new(bytes)?.cast()) })
}

/// Runs the object's C++ destructors and removes its associations and weak references, but does
/// not free it. Returns the object's memory.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn objc_destructInstance(obj: Option<Object>) -> *mut c_void {
    if let Some(obj) = obj.and_then(Object::in_memory) {
        instance::destruct(obj);
    }
    obj.map_or(ptr::null_mut(), |obj| obj.field(0))
}

/// Destructs the object and frees it, without sending `-dealloc`. Returns nil.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn object_dispose(obj: Option<Object>) -> Option<Object> {
    instance::dispose(obj?.in_memory()?);
    None
}

/// Returns a copy of the object and of `extra_bytes` after it, with a retain count of one. Strong
/// and weak ivars that the compiler manages are retained and registered again.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn object_copy(obj: Option<Object>, extra_bytes: usize) -> Option<Object> {
    obj?.in_memory().map_or(obj, |obj| instance::copy(obj, extra_bytes))
}
