//! Declared in `<objc/objc-internal.h>`.

use crate::abi::apple::classes::UNRECOGNIZED_TAG_CLASS;
use crate::flavor::{self, EXTENDED_TAG_CLASSES, TAG_CLASSES};
use crate::model::Class;
use crate::model::tagged::{EXTENDED_MASK, EXTENDED_SHIFT, EXTENDED_SLOT};
use crate::sys::Link;

fn slot(tag: u16) -> &'static Link<Class> {
    match usize::from(tag) {
        tag @ 0..=6 => &TAG_CLASSES[tag << 1 | 1],
        tag @ 8..=263 => &EXTENDED_TAG_CLASSES[tag - 8],
        _ => fatal!("{tag} is not a tag: tags are 0 to 6 and 8 to 263"),
    }
}

/// Makes `cls` the class of the pointers that have `tag`, or frees the tag for Nil. It is a fatal
/// error if another class has the tag.
#[unsafe(no_mangle)]
pub extern "C" fn _objc_registerTaggedPointerClass(tag: u16, cls: Option<Class>) {
    let previous = slot(tag).swap(cls.map(Class::realize));
    if let Some((previous, cls)) = previous.zip(cls).filter(|(previous, cls)| previous != cls) {
        fatal!("tag {tag} cannot be given to class {cls}: it belongs to class {previous}");
    }
    if tag > 7 {
        TAG_CLASSES[EXTENDED_SLOT].set(UNRECOGNIZED_TAG_CLASS.get());
    }
}

/// Returns the class that has `tag`, or Nil.
#[unsafe(no_mangle)]
pub extern "C" fn _objc_getClassForTag(tag: u16) -> Option<Class> {
    slot(tag).get()
}

/// Set in every tagged pointer.
#[unsafe(no_mangle)]
pub static objc_debug_taggedpointer_mask: usize = flavor::TRAITS.tag_mask;

/// XORed into every tagged pointer, so that code which assumes the layout fails at once. It leaves
/// the tag bits alone.
#[unsafe(no_mangle)]
pub static objc_debug_taggedpointer_obfuscator: usize = 0x5a5a_5a5a_5a5a_5000;

/// `(pointer >> slot_shift) & slot_mask` indexes `objc_debug_taggedpointer_classes`.
#[unsafe(no_mangle)]
pub static objc_debug_taggedpointer_slot_shift: u32 = 0;

/// See `objc_debug_taggedpointer_slot_shift`.
#[unsafe(no_mangle)]
pub static objc_debug_taggedpointer_slot_mask: usize = flavor::TRAITS.tag_slot_mask;

/// `(pointer << payload_lshift) >> payload_rshift` is the payload, once the obfuscator is undone.
#[unsafe(no_mangle)]
pub static objc_debug_taggedpointer_payload_lshift: u32 = 0;

/// See `objc_debug_taggedpointer_payload_lshift`.
#[unsafe(no_mangle)]
pub static objc_debug_taggedpointer_payload_rshift: u32 = EXTENDED_SHIFT;

/// All set in a pointer with an extended tag, for which the `ext` variables apply.
#[unsafe(no_mangle)]
pub static objc_debug_taggedpointer_ext_mask: usize = EXTENDED_SLOT;

/// `(pointer >> ext_slot_shift) & ext_slot_mask` indexes `objc_debug_taggedpointer_ext_classes`.
#[unsafe(no_mangle)]
pub static objc_debug_taggedpointer_ext_slot_shift: u32 = EXTENDED_SHIFT;

/// See `objc_debug_taggedpointer_ext_slot_shift`.
#[unsafe(no_mangle)]
pub static objc_debug_taggedpointer_ext_slot_mask: usize = EXTENDED_MASK;

/// As `objc_debug_taggedpointer_payload_lshift`, for an extended tag.
#[unsafe(no_mangle)]
pub static objc_debug_taggedpointer_ext_payload_lshift: u32 = 0;

/// As `objc_debug_taggedpointer_payload_rshift`, for an extended tag.
#[unsafe(no_mangle)]
pub static objc_debug_taggedpointer_ext_payload_rshift: u32 = EXTENDED_SHIFT + EXTENDED_MASK.count_ones();
