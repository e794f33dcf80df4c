//! Declared in `<objc/runtime.h>`.

use super::BOOL;
use crate::dispatch::initialize;
use crate::flavor::TRAITS;
use crate::memory::instance;
use crate::model::{Class, ClassFlags, Imp, Protocol, Sel, edit, pair, runtime_lock};
use crate::sys::Text;

/// Makes a class and its metaclass, each with `extra_bytes` of indexed ivars. Pass Nil for a root
/// class. Add ivars and methods, then call `objc_registerClassPair`.
///
/// Returns Nil if the name is taken, the superclass is not registered, or `extra_bytes` is over 1 GiB.
#[unsafe(no_mangle)]
pub extern "C" fn objc_allocateClassPair(
    superclass: Option<Class>,
    name: Option<Text>,
    extra_bytes: usize,
) -> Option<Class> {
    let mut lock = runtime_lock::lock();
    let name = name.filter(|&name| extra_bytes <= pair::MAX_EXTRA && pair::may_create(superclass, name))?;
    let halves = [pair::allocate(extra_bytes), pair::allocate(extra_bytes)];
    pair::construct(&mut lock, halves, superclass, name, ClassFlags::DYNAMIC);
    Some(halves[0])
}

/// Makes a class from `objc_allocateClassPair` known by its name. Its ivars are fixed from now on.
#[unsafe(no_mangle)]
pub extern "C" fn objc_registerClassPair(cls: Option<Class>) {
    if let Some(cls) = cls {
        pair::register(&mut runtime_lock::lock(), cls);
    }
}

/// Destroys a class from `objc_allocateClassPair`. It must have no instances. A class that has
/// subclasses, or was not made that way, is left alone with a warning.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn objc_disposeClassPair(cls: Option<Class>) {
    let cls = cls.filter(|cls| !TRAITS.registration_is_final || cls.has(ClassFlags::UNDER_CONSTRUCTION));
    let Some(cls) = cls.filter(|&cls| pair::may_dispose(&cls.lock(), cls)) else { return };
    instance::detach(cls.as_object());
    instance::detach(cls.metaclass().as_object());
    let mut lock = runtime_lock::lock();
    // Releasing its associations ran the program's code, which may have made a subclass.
    if pair::may_dispose(&lock, cls) {
        // SAFETY: the program promises not to use the class again.
        unsafe { pair::dispose(&mut lock, cls) };
    }
}

/// Makes a registered copy of a class under a new name. The copy has its own methods, and shares
/// the original's metaclass. Returns Nil if the name is taken.
#[unsafe(no_mangle)]
pub extern "C" fn objc_duplicateClass(
    original: Option<Class>,
    name: Option<Text>,
    extra_bytes: usize,
) -> Option<Class> {
    let original = original?;
    let mut lock = original.lock();
    let name =
        name.filter(|&name| extra_bytes <= pair::MAX_EXTRA && pair::may_create(Some(original), name))?;
    Some(pair::duplicate(&mut lock, original, name, extra_bytes))
}

/// Changes a class's superclass and returns the previous one. Ivars that are in use do not move,
/// so the new superclass must be no larger than the old.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn class_setSuperclass(cls: Option<Class>, superclass: Option<Class>) -> Option<Class> {
    let previous = edit::set_superclass(&mut runtime_lock::lock(), cls?, superclass?);
    if TRAITS.reparenting_initializes && cls?.has(ClassFlags::INITIALIZED) {
        initialize::ensure(superclass?);
        // The superclass has only now been given its shortcuts.
        cls?.refresh_family_shortcuts(&runtime_lock::lock());
    }
    previous
}

/// Adds a method, which overrides an inherited one. `types` is copied.
/// Returns NO if the class itself has a method of that name.
#[unsafe(no_mangle)]
pub extern "C" fn class_addMethod(
    cls: Option<Class>,
    name: Option<Sel>,
    imp: Option<Imp>,
    types: Option<Text>,
) -> BOOL {
    let name = name.filter(|_| !TRAITS.checks_definitions || imp.and(types).is_some());
    cls.zip(name)
        .is_some_and(|(cls, name)| edit::add_method(&mut cls.lock(), cls, name, imp, types).is_ok())
        .into()
}

/// Changes the implementation of the class's own method and returns the previous one. If only a
/// superclass has the method, or none does, adds it and returns NULL.
#[unsafe(no_mangle)]
pub extern "C" fn class_replaceMethod(
    cls: Option<Class>,
    name: Option<Sel>,
    imp: Option<Imp>,
    types: Option<Text>,
) -> Option<Imp> {
    edit::replace_method(&mut cls?.lock(), cls?, name?, imp, types)
}

/// Makes the class adopt a protocol. Returns NO if it conforms already.
#[unsafe(no_mangle)]
pub extern "C" fn class_addProtocol(cls: Option<Class>, protocol: Option<Protocol>) -> BOOL {
    let protocol = protocol.filter(|protocol| !TRAITS.checks_definitions || protocol.is_genuine());
    cls.zip(protocol).is_some_and(|(cls, protocol)| edit::add_protocol(&mut cls.lock(), cls, protocol)).into()
}
