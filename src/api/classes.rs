//! Declared in `<objc/runtime.h>`.

use std::ffi::{c_int, c_uint};

use super::BOOL;
use crate::abi;
use crate::dispatch::{lookup, query};
use crate::flavor::TRAITS;
use crate::model::{Class, Imp, Method, Protocol, Sel, edit};
use crate::sys::{Text, heap};

/// Returns the class's name, or "nil". A metaclass has the name of its class.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn class_getName(cls: Option<Class>) -> Text {
    cls.map_or(Text::new(c"nil"), Class::name)
}

/// Returns whether `cls` is a metaclass.
#[unsafe(no_mangle)]
pub extern "C" fn class_isMetaClass(cls: Option<Class>) -> BOOL {
    cls.is_some_and(Class::is_metaclass).into()
}

/// Returns the superclass, or Nil for a root class.
#[unsafe(no_mangle)]
pub extern "C" fn class_getSuperclass(cls: Option<Class>) -> Option<Class> {
    cls?.superclass()
}

/// Returns the size of an instance in bytes, rounded up to whole words.
#[unsafe(no_mangle)]
pub extern "C" fn class_getInstanceSize(cls: Option<Class>) -> usize {
    cls.map_or(0, |cls| cls.realize().instance_size())
}

/// Returns the number that `class_setVersion` stored. The runtime gives it no meaning.
#[unsafe(no_mangle)]
pub extern "C" fn class_getVersion(cls: Option<Class>) -> c_int {
    cls.map_or(0, |cls| cls.version(&cls.lock()))
}

/// Stores a version number, which archivers use to tell a class's formats apart.
#[unsafe(no_mangle)]
pub extern "C" fn class_setVersion(cls: Option<Class>, version: c_int) {
    if let Some(cls) = cls {
        cls.set_version(&mut cls.lock(), version);
    }
}

/// Returns the method that instances of `cls` run for `name`, or NULL if there is none.
/// Superclasses are searched, and then the resolver is asked.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn class_getInstanceMethod(cls: Option<Class>, name: Option<Sel>) -> Option<Method> {
    query::method(cls?, name?)
}

/// Returns the class method for `name`, or NULL. `cls` may be the class or its metaclass.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn class_getClassMethod(cls: Option<Class>, name: Option<Sel>) -> Option<Method> {
    let cls = cls?;
    query::method(if cls.is_metaclass() { cls } else { cls.metaclass() }, name?)
}

/// Returns the function that a message to an instance of `cls` would run, after initializing the
/// class. If there is no such method, the function forwards the message.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn class_getMethodImplementation(cls: Option<Class>, name: Option<Sel>) -> Option<Imp> {
    let (cls, name) = (cls?, name?);
    let found = if TRAITS.imp_lookup_initializes {
        lookup::imp(cls, name)
    } else {
        query::method(cls, name).and_then(Method::imp)
    };
    found.or_else(|| abi::missing_method(name))
}

/// Returns whether instances of `cls` have a method for `sel`, inherited or resolved.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn class_respondsToSelector(cls: Option<Class>, sel: Option<Sel>) -> BOOL {
    cls.zip(sel).is_some_and(|(cls, sel)| query::responds(cls, sel)).into()
}

/// Returns the class's own methods, in a list that ends in NULL. A category's method comes before
/// the one that it overrides.
#[unsafe(no_mangle)]
pub extern "C" fn class_copyMethodList(cls: Option<Class>, count: Option<&mut c_uint>) -> *mut Method {
    heap::list(cls.into_iter().flat_map(|cls| edit::hand_out_methods(&mut cls.lock(), cls)), count)
}

/// Returns whether the class itself adopts `protocol`, or a protocol that inherits it.
/// Unlike `-conformsToProtocol:`, this does not look at superclasses, except in GNUstep's ABI.
#[unsafe(no_mangle)]
pub extern "C" fn class_conformsToProtocol(cls: Option<Class>, protocol: Option<Protocol>) -> BOOL {
    let conforms = if TRAITS.conformance_is_inherited { query::conforms } else { query::adopts };
    cls.zip(protocol).is_some_and(|(cls, protocol)| conforms(cls, protocol)).into()
}

/// Returns the protocols that the class itself adopts, in a list that ends in nil.
#[unsafe(no_mangle)]
pub extern "C" fn class_copyProtocolList(cls: Option<Class>, count: Option<&mut c_uint>) -> *mut Protocol {
    heap::list(cls.into_iter().flat_map(|cls| cls.protocols(&cls.lock()).collect::<Vec<_>>()), count)
}
