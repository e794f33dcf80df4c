//! Declared in `<objc/runtime.h>`.

use std::ffi::{c_uint, c_void};
use std::ptr::{self, NonNull};

use super::BOOL;
use crate::flavor::TRAITS;
use crate::memory::accessor;
use crate::model::encoding::{self, Type};
use crate::model::ivar::{Layout, Ownership};
use crate::model::{Class, ClassFlags, Ivar, Object};
use crate::sys::{Handle, Text, heap};

/// Returns the ivar's name.
#[unsafe(no_mangle)]
pub extern "C" fn ivar_getName(ivar: Option<Ivar>) -> Option<Text> {
    ivar?.name
}

/// Returns the ivar's type encoding.
#[unsafe(no_mangle)]
pub extern "C" fn ivar_getTypeEncoding(ivar: Option<Ivar>) -> Option<Text> {
    ivar?.types
}

/// Returns how many bytes into an instance the ivar is.
#[unsafe(no_mangle)]
pub extern "C" fn ivar_getOffset(ivar: Option<Ivar>) -> isize {
    ivar.map_or(0, Ivar::offset) as isize
}

fn find(cls: Class, name: Text) -> Option<Ivar> {
    cls.inherited_ivar(&cls.lock(), name)
}

/// Returns the ivar called `name`, which may be a superclass's, or NULL.
#[unsafe(no_mangle)]
pub extern "C" fn class_getInstanceVariable(cls: Option<Class>, name: Option<Text>) -> Option<Ivar> {
    find(cls?, name?)
}

/// Returns the ivar called `name` of the class object itself, or NULL.
#[unsafe(no_mangle)]
pub extern "C" fn class_getClassVariable(cls: Option<Class>, name: Option<Text>) -> Option<Ivar> {
    find(cls?.metaclass(), name?)
}

/// Returns the class's own ivars, in a list that ends in NULL.
#[unsafe(no_mangle)]
pub extern "C" fn class_copyIvarList(cls: Option<Class>, count: Option<&mut c_uint>) -> *mut Ivar {
    let cls = cls.filter(|cls| !(TRAITS.registration_is_final && cls.has(ClassFlags::UNDER_CONSTRUCTION)));
    heap::list(cls.into_iter().flat_map(|cls| cls.ivars(&cls.lock()).collect::<Vec<_>>()), count)
}

/// Adds an ivar that is aligned to `1 << alignment` bytes. Returns NO if the class is registered
/// already, is a metaclass, or has an ivar of that name.
#[unsafe(no_mangle)]
pub extern "C" fn class_addIvar(
    cls: Option<Class>,
    name: Option<Text>,
    size: usize,
    alignment: u8,
    types: Option<Text>,
) -> BOOL {
    let is_sound = |cls| size > 0 && types.is_some() && name.is_some_and(|name| find(cls, name).is_none());
    let cls = cls.filter(|&cls| !TRAITS.checks_definitions || is_sound(cls));
    cls.is_some_and(|cls| cls.add_ivar(&mut cls.lock(), name, size, alignment, types)).into()
}

fn layout(cls: Option<Class>, which: Layout) -> *const u8 {
    cls.and_then(|cls| cls.layout(&cls.lock(), which)).map_or(ptr::null(), |text| text.as_ptr().cast())
}

unsafe fn set_layout(cls: Option<Class>, which: Layout, description: *const u8) {
    if let Some(cls) = cls.filter(|_| TRAITS.keeps_ivar_layouts) {
        // SAFETY: a layout ends in a zero byte, like a string.
        let description =
            NonNull::new(description.cast_mut()).map(|start| unsafe { Text::from_ptr(start.cast()) });
        cls.set_layout(&mut cls.lock(), which, description);
    }
}

/// Returns which words of the class's own ivars are strong references. In each byte, the high four
/// bits count words to skip and the low four count strong ones. A zero byte ends it.
#[unsafe(no_mangle)]
pub extern "C" fn class_getIvarLayout(cls: Option<Class>) -> *const u8 {
    layout(cls, Layout::Strong)
}

/// As `class_getIvarLayout`, for weak references.
#[unsafe(no_mangle)]
pub extern "C" fn class_getWeakIvarLayout(cls: Option<Class>) -> *const u8 {
    layout(cls, Layout::Weak)
}

/// Stores a copy of the layout in a class that is not registered yet.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn class_setIvarLayout(cls: Option<Class>, layout: *const u8) {
    // SAFETY: the caller passes a layout or NULL.
    unsafe { set_layout(cls, Layout::Strong, layout) }
}

/// As `class_setIvarLayout`, for weak references.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn class_setWeakIvarLayout(cls: Option<Class>, layout: *const u8) {
    // SAFETY: the caller passes a layout or NULL.
    unsafe { set_layout(cls, Layout::Weak, layout) }
}

/// Returns the object that an ivar holds.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn object_getIvar(obj: Option<Object>, ivar: Option<Ivar>) -> Option<Object> {
    accessor::get_ivar(obj?.in_memory()?, ivar?)
}

fn set(obj: Option<Object>, ivar: Option<Ivar>, value: Option<Object>, assumed: Ownership) -> Option<Ivar> {
    accessor::set_ivar(obj?.in_memory()?, ivar?, value, assumed);
    ivar
}

/// Stores an object in an ivar, strongly or weakly if ARC manages it, and otherwise unretained.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn object_setIvar(obj: Option<Object>, ivar: Option<Ivar>, value: Option<Object>) {
    set(obj, ivar, value, Ownership::Unretained);
}

/// As `object_setIvar`, but an ivar that ARC does not manage is taken to be strong.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn object_setIvarWithStrongDefault(
    obj: Option<Object>,
    ivar: Option<Ivar>,
    value: Option<Object>,
) {
    set(obj, ivar, value, Ownership::Strong);
}

unsafe fn set_by_name(
    obj: Option<Object>,
    name: Option<Text>,
    value: *mut c_void,
    assumed: Ownership,
) -> Option<Ivar> {
    let (obj, ivar) = (obj?.in_memory()?, find(obj?.class(), name?)?);
    // SAFETY: the caller passes a value that suits the ivar, or the address of one.
    unsafe {
        match size_if_passed_by_address(ivar) {
            Some(size) => obj.field::<u8>(ivar.offset()).copy_from(value.cast(), size),
            None => accessor::set_ivar(obj, ivar, Object::from_raw(value.cast()), assumed),
        }
    }
    Some(ivar)
}

fn size_if_passed_by_address(ivar: Ivar) -> Option<usize> {
    let (kind, _) = encoding::parse(ivar.types.filter(|_| TRAITS.passes_ivars_by_address)?.bytes()).ok()?;
    kind.layout().filter(|_| !matches!(kind, Type::Object | Type::Block)).map(|layout| layout.size)
}

/// As `object_setIvar`, for the pointer-sized ivar called `name`. Returns that ivar, or NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn object_setInstanceVariable(
    obj: Option<Object>,
    name: Option<Text>,
    value: *mut c_void,
) -> Option<Ivar> {
    // SAFETY: the caller passes a value that suits the ivar.
    unsafe { set_by_name(obj, name, value, Ownership::Unretained) }
}

/// As `object_setIvarWithStrongDefault`, for the ivar called `name`. Returns that ivar, or NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn object_setInstanceVariableWithStrongDefault(
    obj: Option<Object>,
    name: Option<Text>,
    value: *mut c_void,
) -> Option<Ivar> {
    // SAFETY: the caller passes a value that suits the ivar.
    unsafe { set_by_name(obj, name, value, Ownership::Strong) }
}

/// Reads the pointer-sized ivar called `name` into `value`. Returns that ivar, or NULL.
/// In GNUstep's ABI, this and its setter pass an ivar that is not an object by its address.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn object_getInstanceVariable(
    obj: Option<Object>,
    name: Option<Text>,
    value: Option<&mut *mut c_void>,
) -> Option<Ivar> {
    let found = obj.and_then(Object::in_memory).and_then(|obj| Some((obj, find(obj.class(), name?)?)));
    if let Some(value) = value {
        *value = match found {
            Some((obj, ivar)) if size_if_passed_by_address(ivar).is_some() => obj.field(ivar.offset()),
            _ => Object::to_raw(found.and_then(|(obj, ivar)| accessor::get_ivar(obj, ivar))).cast(),
        };
    }
    found.map(|(_, ivar)| ivar)
}
