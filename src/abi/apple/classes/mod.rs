//! The classes that the library itself provides.

pub mod object;
mod protocol;
mod strings;

use super::forwarding::{invocation, signature};
use crate::abi::built_in::{self, ClassDefinition};
use crate::abi::managed::block_classes;
use crate::model::protocol::PROTOCOL_CLASS;
use crate::model::{Class, Locked};
use crate::sys::Link;

/// The class of a tagged pointer whose extended tag has none, as debuggers expect to find it.
pub static UNRECOGNIZED_TAG_CLASS: Link<Class> = Link::none();

pub fn define_all(lock: &mut Locked) {
    let mut all = Vec::new();
    let mut define = |definition: &ClassDefinition, superclass| {
        all.push(definition.define(lock, superclass));
        all.last().copied()
    };
    let root = define(&object::DEFINITION, None);
    PROTOCOL_CLASS.set(define(&protocol::DEFINITION, root));
    signature::CLASS.set(define(&signature::DEFINITION, root));
    invocation::CLASS.set(define(&invocation::DEFINITION, root));
    let unrecognized_tag =
        ClassDefinition { name: c"__NSUnrecognizedTaggedPointer", ..ClassDefinition::EMPTY };
    UNRECOGNIZED_TAG_CLASS.set(define(&unrecognized_tag, root));

    let string = define(&strings::STRING, root);
    define(&strings::CONSTANT, string);
    define(&strings::CF_CONSTANT, string);
    strings::HEAP_CLASS.set(define(&strings::HEAP, string));

    all.extend(block_classes::define(lock, root));

    let root = all[0];
    root.define_plain_behaviour(lock);
    protocol::define_root_protocol(lock, root);
    built_in::note_image(lock, all);
}
