//! Tagged pointers: objects whose value is in the pointer. The low bits pick the class. Where there
//! are four of them and all are set, the next eight do.

use super::{Class, Object};
use crate::flavor::{EXTENDED_TAG_CLASSES, TAG_CLASSES, TRAITS};
use crate::sys::Handle;

pub const EXTENDED_SLOT: usize = 0xf;
pub const EXTENDED_SHIFT: u32 = 4;
pub const EXTENDED_MASK: usize = 0xff;

#[inline]
pub fn class_of(object: Object) -> Option<Class> {
    match object.address() & TRAITS.tag_slot_mask {
        EXTENDED_SLOT => EXTENDED_TAG_CLASSES.get(object.address() >> EXTENDED_SHIFT & EXTENDED_MASK)?.get(),
        slot => TAG_CLASSES[slot].get(),
    }
}
