//! Declared in `<objc/objc-internal.h>`.
//!
//! Building classes in the ways that language bridges do.

use std::ffi::c_uint;

use crate::abi::apple::image;
use crate::model::{Class, ClassFlags, ClassObject, Imp, Method, Sel, edit, pair, registry, runtime_lock};
use crate::sys::{Text, heap};

/// The bytes that `objc_initializeClassPair` needs for each of its two classes.
#[allow(dead_code, reason = "for the header")]
pub const OBJC_MAX_CLASS_SIZE: usize = 256;

/// What the compiler records about an image. The runtime needs none of it.
#[repr(C)]
pub struct objc_image_info {
    pub version: u32,
    pub flags: u32,
}

/// As `objc_allocateClassPair`, in two zeroed blocks of the caller's. They must come from `malloc`
/// if the class is ever to be disposed of.
#[unsafe(no_mangle)]
pub extern "C" fn objc_initializeClassPair(
    superclass: Option<Class>,
    name: Option<Text>,
    cls: Option<Class>,
    metaclass: Option<Class>,
) -> Option<Class> {
    let mut lock = runtime_lock::lock();
    let name = name.filter(|&name| pair::may_create(superclass, name))?;
    let halves = [cls?, metaclass?];
    for half in halves {
        // SAFETY: the caller gives this memory to the runtime.
        unsafe { half.as_ptr().write(ClassObject::blank()) };
    }
    pair::construct(&mut lock, halves, superclass, name, ClassFlags::DYNAMIC);
    cls
}

/// Registers and realizes a class that is laid out as the compiler would lay it out, but is in no
/// image's class list. Returns Nil if its superclass is missing or not registered.
#[unsafe(no_mangle)]
pub extern "C" fn objc_readClassPair(cls: Option<Class>, _info: *const objc_image_info) -> Option<Class> {
    let is_ready = |superclass: Class| !superclass.has(ClassFlags::UNDER_CONSTRUCTION);
    let cls = cls.filter(|&cls| image::has_all_superclasses(cls) && cls.superclass().is_none_or(is_ready))?;
    let mut lock = runtime_lock::lock();
    registry::add(&mut lock, [cls].into_iter());
    cls.realize_locked(&mut lock);
    Some(cls)
}

/// Element `index` of each of the caller's three arrays.
unsafe fn definition(
    names: *const Sel,
    imps: *const Option<Imp>,
    types: *mut Option<Text>,
    index: u32,
) -> (Sel, Option<Imp>, Option<Text>) {
    let index = index as usize;
    // SAFETY: the caller's arrays have that element.
    unsafe { (*names.add(index), *imps.add(index), *types.add(index)) }
}

/// Calls `class_addMethod` for `count` methods. Returns the names that the class had already, in a
/// list to be freed, or NULL if all were added.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn class_addMethodsBulk(
    cls: Option<Class>,
    names: *const Sel,
    imps: *const Option<Imp>,
    types: *mut Option<Text>,
    count: u32,
    failed_count: Option<&mut c_uint>,
) -> *mut Sel {
    let mut locked = cls.map(|cls| (cls, cls.lock()));
    let refused = (0..count).filter_map(|index| {
        // SAFETY: the caller's arrays have `count` elements.
        let (name, imp, types) = unsafe { definition(names, imps, types, index) };
        let added =
            locked.as_mut().is_some_and(|(cls, lock)| edit::add_method(lock, *cls, name, imp, types).is_ok());
        (!added).then_some(name)
    });
    heap::list(refused, failed_count)
}

/// Calls `class_replaceMethod` for `count` methods.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn class_replaceMethodsBulk(
    cls: Option<Class>,
    names: *const Sel,
    imps: *const Option<Imp>,
    types: *mut Option<Text>,
    count: u32,
) {
    let Some(cls) = cls else { return };
    let mut lock = cls.lock();
    for index in 0..count {
        // SAFETY: the caller's arrays have `count` elements.
        let (name, imp, types) = unsafe { definition(names, imps, types, index) };
        edit::replace_method(&mut lock, cls, name, imp, types);
    }
}

/// Changes a method's implementation and nothing else: caches and shortcuts keep the old one.
#[unsafe(no_mangle)]
pub extern "C" fn _method_setImplementationRawUnsafe(method: Option<Method>, imp: Option<Imp>) {
    if let Some(method) = method {
        method.imp.set(imp);
    }
}
