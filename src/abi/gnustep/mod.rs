//! GNUstep's second ABI: a replacement for libobjc2's `libobjc.so.4.6`.

mod blocks;
mod capabilities;
mod counting;
mod cxx_rethrow;
mod exceptions;
mod hooks;
mod image;
mod message;
mod personality;
mod runtime;
mod slots;

use std::ffi::CStr;

pub use hooks::{forward, forward_in_place, hooked_forwarder, is_weakly_loadable};

use super::built_in::{self, ClassDefinition};
use super::managed::block_classes;
use super::{common_methods, foreign, gnu};
use crate::model::protocol::PROTOCOL_CLASS;
use crate::model::{Class, Imp, Sel, runtime_lock};
use crate::sys::Text;

pub const LIBRARY: &str = foreign::GNUSTEP.library;

pub const VOID_SIZE: usize = 0;
pub const REPORTS_MEMBER_ALIGNMENT: bool = true;

/// The size of a class as clang emits it.
pub const BLOCK_CLASS_SIZE: usize = 17 * size_of::<usize>();
pub const BLOCK_CLASS_NAMES: [&CStr; 4] =
    [c"_NSBlock", c"_NSConcreteStackBlock", c"_NSConcreteMallocBlock", c"_NSConcreteGlobalBlock"];

static PROTOCOL: ClassDefinition = ClassDefinition {
    name: c"Protocol",
    instance_methods: &[
        common_methods::UNCOUNTED,
        common_methods::PROTOCOL,
        common_methods::PROTOCOL_EQUALITY,
    ],
    ..ClassDefinition::EMPTY
};

pub fn set_up() {
    gnu::hooks::install_class_hook();
    hooks::set_defaults();

    let lock = &mut runtime_lock::lock();
    let object = gnu::classes::OBJECT.define(lock, None);
    let protocol = PROTOCOL.define(lock, Some(object));
    PROTOCOL_CLASS.set(Some(protocol));
    let classes = [object, protocol].into_iter().chain(block_classes::define(lock, None)).collect();
    built_in::note_image(lock, classes);
}

/// This ABI has no handler to ask before `_objc_lookup_class`.
pub fn unknown_class(_: Text) -> Option<Class> {
    None
}

pub fn missing_method(selector: Sel) -> Option<Imp> {
    gnu::hooks::forwarder(None, selector)
}
