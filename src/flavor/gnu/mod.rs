//! What GCC's ABI and GNUstep's have in common.

mod selectors;

pub use selectors::*;

use crate::dispatch::cache::Table;
use crate::exception::bridge::CatchType;
use crate::model::{Class, registry};
use crate::sys::{Link, Text};

pub static EMPTY_CACHE: Table = Table::empty();

pub static TAG_CLASSES: [Link<Class>; super::TRAITS.tag_slot_mask + 1] = [const { Link::none() }; _];

pub static EXTENDED_TAG_CLASSES: [Link<Class>; 0] = [];

/// A protocol list starts with a link to another, which compilers leave null.
pub const PROTOCOL_COUNT_OFFSET: usize = 8;

/// The name in the catch type for `id`.
pub const CATCH_ANY_OBJECT: Text = Text::new(c"@id");

pub fn catch_class(clause: &CatchType) -> Option<Class> {
    registry::find(clause.name)
}
