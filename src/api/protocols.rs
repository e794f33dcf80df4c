//! Declared in `<objc/runtime.h>`.

use std::ffi::c_uint;

use super::BOOL;
use super::methods::objc_method_description;
use super::properties::{attribute_string, objc_property_attribute_t};
use crate::flavor::TRAITS;
use crate::model::protocol::{Additions, PROTOCOLS, Section};
use crate::model::{Locked, Property, Protocol, Sel, runtime_lock};
use crate::sys::{Text, heap};

fn section(required: BOOL, instance: BOOL) -> Section {
    Section { required: required != 0, instance: instance != 0 }
}

/// Copies a list that `read` takes from a protocol, under the lock.
fn copy_list<T>(
    protocol: Option<Protocol>,
    count: Option<&mut c_uint>,
    read: impl FnOnce(Protocol, &Locked) -> Vec<T>,
) -> *mut T {
    heap::list(protocol.map(|protocol| read(protocol, &runtime_lock::lock())).unwrap_or_default(), count)
}

/// Returns the protocol called `name`, or nil. A compiled protocol exists only if some class adopts
/// it or some code names it with `@protocol()`.
#[unsafe(no_mangle)]
pub extern "C" fn objc_getProtocol(name: Option<Text>) -> Option<Protocol> {
    PROTOCOLS.find(name?)
}

/// Returns every registered protocol, in a list that ends in nil.
#[unsafe(no_mangle)]
pub extern "C" fn objc_copyProtocolList(count: Option<&mut c_uint>) -> *mut Protocol {
    heap::list(PROTOCOLS.entries(), count)
}

/// Returns the protocol's name, or "nil".
#[unsafe(no_mangle)]
pub extern "C" fn protocol_getName(protocol: Option<Protocol>) -> Option<Text> {
    if TRAITS.checks_definitions {
        return protocol.filter(|protocol| protocol.is_genuine()).map(|protocol| protocol.name);
    }
    Some(protocol.map_or(Text::new(c"nil"), |protocol| protocol.name))
}

/// Returns whether two protocols have the same name.
#[unsafe(no_mangle)]
pub extern "C" fn protocol_isEqual(protocol: Option<Protocol>, other: Option<Protocol>) -> BOOL {
    protocol
        .zip(other)
        .map_or(protocol == other, |(protocol, other)| protocol.name.reads_as(other.name))
        .into()
}

/// Returns whether `protocol` is `other` or inherits from it.
#[unsafe(no_mangle)]
pub extern "C" fn protocol_conformsToProtocol(protocol: Option<Protocol>, other: Option<Protocol>) -> BOOL {
    protocol
        .zip(other)
        .is_some_and(|(protocol, other)| protocol.conforms_to(&runtime_lock::lock(), other))
        .into()
}

/// Returns the protocols that `protocol` itself inherits from, in a list that ends in nil.
#[unsafe(no_mangle)]
pub extern "C" fn protocol_copyProtocolList(
    protocol: Option<Protocol>,
    count: Option<&mut c_uint>,
) -> *mut Protocol {
    copy_list(protocol, count, |protocol, lock| protocol.inherited(lock).collect())
}

/// Describes a method that the protocol declares or inherits. Both fields are NULL if there is none.
#[unsafe(no_mangle)]
pub extern "C" fn protocol_getMethodDescription(
    protocol: Option<Protocol>,
    sel: Option<Sel>,
    required: BOOL,
    instance: BOOL,
) -> objc_method_description {
    let find = |(protocol, sel): (Protocol, Sel)| {
        protocol.find_method(&runtime_lock::lock(), section(required, instance), sel)
    };
    let found = protocol.zip(sel).and_then(find);
    objc_method_description::new(found.map(|method| method.selector), found.and_then(|method| method.types))
}

/// Returns a method's encoding with the class names and block signatures in it, or NULL.
#[unsafe(no_mangle)]
pub extern "C" fn _protocol_getMethodTypeEncoding(
    protocol: Option<Protocol>,
    sel: Option<Sel>,
    required: BOOL,
    instance: BOOL,
) -> Option<Text> {
    protocol?.find_method(&runtime_lock::lock(), section(required, instance), sel?)?.extended_types
}

/// Describes the methods that the protocol itself declares, in a list that ends in a NULL name.
#[unsafe(no_mangle)]
pub extern "C" fn protocol_copyMethodDescriptionList(
    protocol: Option<Protocol>,
    required: BOOL,
    instance: BOOL,
    count: Option<&mut c_uint>,
) -> *mut objc_method_description {
    copy_list(protocol, count, |protocol, lock| {
        let methods = protocol.methods(lock, section(required, instance));
        methods
            .iter()
            .map(|method| objc_method_description::new(Some(method.selector), method.types))
            .collect()
    })
}

/// Returns a property that the protocol declares or inherits, or NULL. The compiler lists optional
/// properties among the required ones.
#[unsafe(no_mangle)]
pub extern "C" fn protocol_getProperty(
    protocol: Option<Protocol>,
    name: Option<Text>,
    required: BOOL,
    instance: BOOL,
) -> Option<Property> {
    let (name, lock) = (name?, runtime_lock::lock());
    protocol?.search(&lock, |owner| {
        owner.properties(&lock, section(required, instance)).find(|property| property.name.reads_as(name))
    })
}

/// Returns the protocol's own required instance properties, in a list that ends in NULL.
#[unsafe(no_mangle)]
pub extern "C" fn protocol_copyPropertyList(
    protocol: Option<Protocol>,
    count: Option<&mut c_uint>,
) -> *mut Property {
    copy_list(protocol, count, |protocol, lock| protocol.properties(lock, section(1, 1)).collect())
}

/// Returns the protocol's own properties of one kind, in a list that ends in NULL.
#[unsafe(no_mangle)]
pub extern "C" fn protocol_copyPropertyList2(
    protocol: Option<Protocol>,
    count: Option<&mut c_uint>,
    required: BOOL,
    instance: BOOL,
) -> *mut Property {
    copy_list(protocol, count, |protocol, lock| {
        protocol.properties(lock, section(required, instance)).collect()
    })
}

/// Makes an empty protocol, to be filled and then passed to `objc_registerProtocol`. Returns nil if
/// the name is taken.
#[unsafe(no_mangle)]
pub extern "C" fn objc_allocateProtocol(name: Option<Text>) -> Option<Protocol> {
    let name = name.filter(|&name| PROTOCOLS.find(name).is_none())?;
    Some(Protocol::allocate(&mut runtime_lock::lock(), name))
}

/// Makes a protocol from `objc_allocateProtocol` known by its name. It cannot change afterwards.
#[unsafe(no_mangle)]
pub extern "C" fn objc_registerProtocol(protocol: Option<Protocol>) {
    let Some(protocol) = protocol else { return };
    let mut lock = runtime_lock::lock();
    if protocol.is_registered(&lock) || protocol.register(&mut lock) != protocol {
        report!("cannot register protocol {}: it is registered already", protocol.name);
    }
}

fn extend(protocol: Option<Protocol>, change: impl FnOnce(&mut Additions)) {
    let Some(protocol) = protocol else { return };
    match protocol.under_construction(&mut runtime_lock::lock()) {
        Some(additions) => change(additions),
        None => report!("cannot add to protocol {}: it is registered already", protocol.name),
    }
}

/// Declares a method in a protocol that is not registered yet.
#[unsafe(no_mangle)]
pub extern "C" fn protocol_addMethodDescription(
    protocol: Option<Protocol>,
    name: Option<Sel>,
    types: Option<Text>,
    required: BOOL,
    instance: BOOL,
) {
    if let Some(name) = name {
        extend(protocol, |additions| additions.add_method(section(required, instance), name, types));
    }
}

/// Makes a protocol that is not registered yet inherit from one that is.
#[unsafe(no_mangle)]
pub extern "C" fn protocol_addProtocol(protocol: Option<Protocol>, addition: Option<Protocol>) {
    let Some(addition) = addition else { return };
    if !addition.is_registered(&runtime_lock::lock()) {
        return report!("cannot inherit from protocol {}: it is not registered yet", addition.name);
    }
    extend(protocol, |additions| additions.add_protocol(addition));
}

/// Declares a property in a protocol that is not registered yet.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn protocol_addProperty(
    protocol: Option<Protocol>,
    name: Option<Text>,
    attributes: *const objc_property_attribute_t,
    count: c_uint,
    required: BOOL,
    instance: BOOL,
) {
    if let Some(name) = name {
        // SAFETY: the caller's list has `count` elements.
        let attributes = unsafe { attribute_string(attributes, count) };
        extend(protocol, |additions| additions.add_property(section(required, instance), name, &attributes));
    }
}
