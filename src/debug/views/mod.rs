//! Each view of the runtime, as a tree that [`render`](super::render) writes out.
//!
//! Looking changes nothing: no class is realized or initialized, no cache is filled, no selector is
//! registered and none of the program's code runs.

mod cache;
mod class;
mod ivar;
mod memory;
mod object;
mod send;

pub use cache::cache;
pub use class::{class, classes, classes_in_full};
pub use memory::memory;
pub use object::{object, pools};
pub use send::send;

use serde_json::{Value, json};

use super::{probe, spelling};
use crate::model::{Class, Imp, Locked, Method};
use crate::sys::Handle;

/// In place of a view that cannot be given.
pub fn error(message: &str) -> Value {
    json!({ "error": message })
}

/// `<Class: address>`, or only the address if there is no object there.
fn reference(lock: &Locked, address: usize) -> String {
    match probe::object_at(lock, address).map(|object| object.class()) {
        Some(class) if class.is_metaclass() => format!("<class {}: {address:#x}>", spelling::name(class)),
        Some(class) => format!("<{}: {address:#x}>", spelling::name(class)),
        None if address == 0 => "nil".into(),
        None => spelling::address(address),
    }
}

fn implementation(imp: Option<Imp>) -> Option<String> {
    imp.map(|imp| spelling::address(imp.address()))
}

/// `-[Owner(Category) selector]`.
fn method_name(lock: &Locked, owner: Class, method: Method) -> String {
    spelling::method(owner, owner.category_of(lock, method), method.selector().name())
}
