//! Declared in `<objc/objc-internal.h>`.
//!
//! Tagged pointers: objects whose value is in the pointer. The low four bits pick the class; when
//! all four are set, the next eight do.

use super::{Class, Object};
use crate::sys::{Handle, Link};

pub(crate) const SLOT_MASK: usize = 0xf;
pub(crate) const EXTENDED_SHIFT: u32 = 4;
pub(crate) const EXTENDED_MASK: usize = 0xff;

/// The class for each value of a tagged pointer's low four bits.
#[unsafe(export_name = "objc_debug_taggedpointer_classes")]
pub static CLASSES: [Link<Class>; 16] = [const { Link::none() }; SLOT_MASK + 1];

/// The class for each extended tag.
#[unsafe(export_name = "objc_debug_taggedpointer_ext_classes")]
pub static EXTENDED_CLASSES: [Link<Class>; 256] = [const { Link::none() }; EXTENDED_MASK + 1];

#[inline]
pub fn class_of(object: Object) -> Option<Class> {
    match object.address() & SLOT_MASK {
        SLOT_MASK => EXTENDED_CLASSES[object.address() >> EXTENDED_SHIFT & EXTENDED_MASK].get(),
        slot => CLASSES[slot].get(),
    }
}

/// Where the class for `tag` is kept: 0 to 6 are the short tags, 8 to 263 the extended ones.
pub fn slot_for(tag: usize) -> Option<&'static Link<Class>> {
    match tag {
        0..7 => Some(&CLASSES[tag << 1 | 1]),
        _ => EXTENDED_CLASSES.get(tag.checked_sub(8)?),
    }
}
