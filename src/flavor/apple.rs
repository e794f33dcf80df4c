//! Apple's 64-bit ABI, as clang emits it for `-fobjc-runtime=macosx-10.15`.

use crate::model::{Imp, Sel};
use crate::sys::{Link, Text};

/// Whether new instances keep their flags and retain count in the isa word.
pub const PACKS_ISA: bool = true;

/// An object pointer with any of these bits set is a value, not an address.
pub const TAG_MASK: usize = 1;

/// One element of a compiled method list.
#[repr(C)]
pub struct MethodEntry {
    pub selector: Link<Sel>,
    pub types: Option<Text>,
    pub imp: Link<Imp>,
}

/// The name that `selector` stands for. Here a selector is the address of its name.
#[inline]
pub fn selector_name(selector: Sel) -> Text {
    // SAFETY: a `Sel` of this ABI points at a C string that is never freed.
    unsafe { Text::from_ptr(selector.as_ptr().cast()) }
}

/// The selector that programs pass for the uniqued `name`.
#[inline]
pub fn selector_for(name: Text) -> Sel {
    // SAFETY: the inverse of `selector_name`.
    unsafe { Sel::from_ptr(name.as_non_null().cast()) }
}
