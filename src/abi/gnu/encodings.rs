//! Declared in `<objc/encoding.h>`.

use std::ffi::c_uint;
use std::ptr::NonNull;

use crate::model::encoding::{self, Type, is_qualifier};
use crate::model::layout::Layout;
use crate::sys::Text;

/// The end of a C string, as a C string.
pub(super) fn suffix(rest: &[u8]) -> Text {
    // SAFETY: a suffix of a `Text`'s bytes is followed by its terminator.
    unsafe { Text::from_ptr(NonNull::from_ref(rest).cast()) }
}

/// The first type, and what follows it. These calls have no way to report an error.
pub(super) fn first_type<'a>(types: Text) -> (Type, &'a [u8]) {
    encoding::parse(types.bytes())
        .unwrap_or_else(|why| fatal!("\"{types:.200}\" is not a type encoding: {why}"))
}

fn layout(types: Text) -> Layout {
    // Foundation asks about "" and "?", and expects to carry on.
    let kind = if types.bytes().is_empty() { Type::Opaque } else { first_type(types).0 };
    match kind {
        Type::Void => Layout { size: crate::abi::VOID_SIZE, alignment: 1 },
        Type::Opaque if matches!(objc_skip_type_qualifiers(types).bytes(), [] | [b'?' | b'{' | b'(', ..]) => {
            Layout { size: 0, alignment: 1 }
        }
        // The whole bytes that it spans.
        Type::BitField { width, placed: Some((unit, position)) } => {
            Layout { size: (position % 8).saturating_add(width) / 8, alignment: unit }
        }
        _ => kind
            .layout()
            .unwrap_or_else(|| fatal!("the type \"{types:.200}\" is unknown, incomplete or too large")),
    }
}

/// Returns the size in bytes of the type that `types` starts with.
#[unsafe(no_mangle)]
pub extern "C" fn objc_sizeof_type(types: Text) -> usize {
    layout(types).size
}

/// Returns the alignment in bytes of the type that `types` starts with.
#[unsafe(no_mangle)]
pub extern "C" fn objc_alignof_type(types: Text) -> usize {
    layout(types).alignment
}

/// Returns the size, rounded up to the alignment.
#[unsafe(no_mangle)]
pub extern "C" fn objc_aligned_size(types: Text) -> usize {
    let Layout { size, alignment } = layout(types);
    size.next_multiple_of(alignment)
}

/// Returns the size, rounded up to whole words.
#[unsafe(no_mangle)]
pub extern "C" fn objc_promoted_size(types: Text) -> usize {
    layout(types).size.next_multiple_of(size_of::<usize>())
}

/// Returns what follows any qualifiers that `types` starts with.
#[unsafe(no_mangle)]
pub extern "C" fn objc_skip_type_qualifiers(types: Text) -> Text {
    let bytes = types.bytes();
    suffix(&bytes[bytes.iter().take_while(|&&byte| is_qualifier(byte)).count()..])
}

/// Returns what follows the first type.
#[unsafe(no_mangle)]
pub extern "C" fn objc_skip_typespec(types: Text) -> Text {
    if types.bytes().is_empty() { types } else { suffix(first_type(types).1) }
}

/// Returns what follows the frame offset that `types` starts with.
#[unsafe(no_mangle)]
pub extern "C" fn objc_skip_offset(types: Text) -> Text {
    suffix(encoding::skip_offset(types.bytes()))
}

/// Returns what follows the first type and its frame offset.
#[unsafe(no_mangle)]
pub extern "C" fn objc_skip_argspec(types: Text) -> Text {
    objc_skip_offset(objc_skip_typespec(types))
}

/// Returns the `_F_` flags of the qualifiers that `types` starts with.
#[unsafe(no_mangle)]
pub extern "C" fn objc_get_type_qualifiers(types: Text) -> c_uint {
    let flag = |qualifier| match qualifier {
        b'r' | b'n' => 0x01,
        b'o' => 0x02,
        b'N' => 0x03,
        b'O' => 0x04,
        b'R' => 0x08,
        b'V' => 0x10,
        b'|' => 0x20,
        _ => 0,
    };
    types.bytes().iter().copied().take_while(|&byte| is_qualifier(byte)).fold(0, |flags, it| flags | flag(it))
}
