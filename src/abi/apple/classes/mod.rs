//! The classes that the library itself provides.

mod blocks;
pub mod object;
mod protocol;
mod strings;

use super::forwarding::{invocation, signature};
use crate::abi::built_in::ClassDefinition;
use crate::loader::images;
use crate::memory::block::HEAP_BLOCK_CLASS;
use crate::model::protocol::PROTOCOL_CLASS;
use crate::model::{Class, Locked};
use crate::sys::{Link, elf};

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

    let block = define(&blocks::BLOCK, root);
    HEAP_BLOCK_CLASS.set(define(&blocks::HEAP, block));
    define(&blocks::STACK, block);
    define(&blocks::GLOBAL, block);

    let string = define(&strings::STRING, root);
    define(&strings::CONSTANT, string);
    define(&strings::CF_CONSTANT, string);
    strings::HEAP_CLASS.set(define(&strings::HEAP, string));

    let root = all[0];
    root.define_plain_behaviour(lock);
    root.metaclass().define_plain_behaviour(lock);
    protocol::define_root_protocol(lock, root);
    let library = elf::image_containing(define_all as *const () as usize).expect("this code is loaded");
    images::note(lock, library, all.leak());
}
