//! Declared in `<objc/runtime.h>`.

use std::ffi::{c_uint, c_void};

use crate::abi::gnu::selectors;
use crate::api::BOOL;
use crate::dispatch::{initialize, query};
use crate::flavor::TAG_CLASSES;
use crate::memory::accessor;
use crate::model::{Class, ClassFlags, Imp, Locked, Method, Object, Sel, edit, pair, registry, runtime_lock};
use crate::sys::Text;

/// Returns the selector that has both a name and types, registering it if it is new.
#[unsafe(no_mangle)]
pub extern "C" fn sel_registerTypedName_np(name: Option<Text>, types: Option<Text>) -> Option<Sel> {
    Some(selectors::register(name?, types))
}

/// Returns the selector's type encoding, or NULL if it is untyped.
#[unsafe(no_mangle)]
pub extern "C" fn sel_getType_np(sel: Option<Sel>) -> Option<Text> {
    selectors::types_of(sel?)
}

/// Stores something about each typed selector called `name`, and returns how many there are.
unsafe fn copy_typed<T>(name: Option<Text>, buffer: *mut T, capacity: c_uint, pick: fn(Sel) -> T) -> c_uint {
    let typed = name.map(selectors::distinctly_typed).unwrap_or_default();
    for (index, &selector) in
        typed.iter().enumerate().take(if buffer.is_null() { 0 } else { capacity as usize })
    {
        // SAFETY: the caller has room for `capacity` elements.
        unsafe { buffer.add(index).write(pick(selector)) };
    }
    typed.len() as c_uint
}

/// Stores up to `count` of the type encodings known for a name, and returns how many there are.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sel_copyTypes_np(
    name: Option<Text>,
    types: *mut Option<Text>,
    count: c_uint,
) -> c_uint {
    // SAFETY: the caller has room for `count` elements.
    unsafe { copy_typed(name, types, count, selectors::types_of) }
}

/// Stores up to `count` of the typed selectors that have a name, and returns how many there are.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sel_copyTypedSelectors_np(
    name: Option<Text>,
    sels: *mut Sel,
    count: c_uint,
) -> c_uint {
    // SAFETY: the caller has room for `count` elements.
    unsafe { copy_typed(name, sels, count, |selector| selector) }
}

/// Returns the method's selector, which has its types.
#[unsafe(no_mangle)]
pub extern "C" fn method_getTypedSelector_np(method: Option<Method>) -> Option<Sel> {
    method.map(Method::selector)
}

/// `class_getMethodImplementation` for a method that returns a struct in memory.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn class_getMethodImplementation_stret(
    cls: Option<Class>,
    name: Option<Sel>,
) -> Option<Imp> {
    query::method(cls?, name?).and_then(Method::imp).or_else(|| super::missing_method(name?))
}

/// Makes `objc_getClass(alias)` return `cls`. Returns NO if another class has the name.
#[unsafe(no_mangle)]
pub extern "C" fn class_registerAlias_np(cls: Option<Class>, alias: Option<Text>) -> BOOL {
    cls.zip(alias)
        .is_some_and(|(cls, alias)| registry::add_alias(&mut runtime_lock::lock(), alias, cls))
        .into()
}

/// Returns the class that `alias` is another name for, or Nil.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn alias_getClass(alias: Option<Text>) -> Option<Class> {
    let alias = alias?;
    registry::find(alias).filter(|class| !class.name().reads_as(alias))
}

/// Makes `cls` the class of the pointers whose low three bits are `tag`. Returns NO if the tag is
/// taken, or is not 1 to 7.
#[unsafe(no_mangle)]
pub extern "C" fn objc_registerSmallObjectClass_np(cls: Option<Class>, tag: usize) -> BOOL {
    let Some(cls) = cls else { return false.into() };
    let _lock = cls.lock();
    TAG_CLASSES
        .get(tag)
        .filter(|slot| tag != 0 && slot.get().is_none())
        .map(|slot| slot.set(Some(cls)))
        .is_some()
        .into()
}

/// Sends `+initialize` to the object's class, or to the class itself, unless that has been done.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn objc_send_initialize(obj: Option<Object>) {
    if let Some(obj) = obj {
        initialize::ensure(obj.class());
    }
}

/// The class that holds the methods of `object` alone, and the lock to add them under.
fn own_class(object: Object) -> Option<(Class, Locked)> {
    initialize::ensure(object.in_memory()?.class());
    let mut lock = runtime_lock::lock();
    if !object.class().flags().intersects(ClassFlags::HIDDEN | ClassFlags::META) {
        object.set_class(pair::hidden_subclass(&mut lock, object.class()));
    }
    Some((object.class(), lock))
}

/// As `class_addMethod`, for one object alone. `object_getClass` still returns its ordinary class.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn object_addMethod_np(
    obj: Option<Object>,
    name: Option<Sel>,
    imp: Option<Imp>,
    types: Option<Text>,
) -> BOOL {
    let add = |((class, mut lock), name)| edit::add_method(&mut lock, class, name, imp, types).is_ok();
    obj.and_then(own_class).zip(name).is_some_and(add).into()
}

/// As `class_replaceMethod`, for one object alone.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn object_replaceMethod_np(
    obj: Option<Object>,
    name: Option<Sel>,
    imp: Option<Imp>,
    types: Option<Text>,
) -> Option<Imp> {
    let (class, mut lock) = own_class(obj?)?;
    edit::replace_method(&mut lock, class, name?, imp, types)
}

type CopyHelper = unsafe extern "C-unwind" fn(to: *mut c_void, from: *const c_void);

/// Copies an atomic C++ property out of its ivar, by calling `helper`.
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn objc_getCppObjectAtomic(
    to: *mut c_void,
    from: *const c_void,
    helper: CopyHelper,
) {
    // SAFETY: the compiler's helper takes these two objects.
    accessor::with_both_synchronized(to.addr(), from.addr(), || unsafe { helper(to, from) });
}

/// Copies an atomic C++ property into its ivar, by calling `helper`.
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn objc_setCppObjectAtomic(
    to: *mut c_void,
    from: *const c_void,
    helper: CopyHelper,
) {
    // SAFETY: the caller's contract is the same.
    unsafe { objc_getCppObjectAtomic(to, from, helper) }
}
