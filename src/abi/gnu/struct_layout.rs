//! Declared in `<objc/encoding.h>`.

use std::ffi::c_uint;

use super::encodings::{first_type, objc_skip_type_qualifiers, suffix};
use crate::abi;
use crate::api::BOOL;
use crate::model::layout::Aggregate;
use crate::sys::Text;

/// The state of a walk over the members of a struct or a union.
#[repr(C)]
pub struct objc_struct_layout {
    /// The whole encoding.
    pub original_type: Option<Text>,
    /// The members that are still to come.
    pub r#type: Option<Text>,
    /// The current member.
    pub prev_type: Option<Text>,
    /// In bits: the end of the members before the current one, and their alignment.
    pub record_size: c_uint,
    pub record_align: c_uint,
}

impl objc_struct_layout {
    /// The members up to and including the current one, and that one's first bit.
    fn placed(&self) -> (Aggregate, usize) {
        let is_union = self.original_type.is_some_and(|types| types.bytes().starts_with(b"("));
        let alignment = (self.record_align as usize / 8).max(1);
        let mut aggregate = Aggregate { is_union, end_bit: self.record_size as usize, alignment };
        let start = self.prev_type.map_or(0, |member| {
            let start = aggregate.place(&first_type(member).0);
            start.unwrap_or_else(|| fatal!("the member \"{member:.200}\" is incomplete or too large"))
        });
        (aggregate, start)
    }
}

/// Starts a walk over the struct or union that `types` starts with.
#[unsafe(no_mangle)]
pub extern "C" fn objc_layout_structure(types: Text, layout: &mut objc_struct_layout) {
    let types = objc_skip_type_qualifiers(types);
    let bytes = types.bytes();
    if !matches!(bytes.first(), Some(b'{' | b'(')) {
        fatal!("objc_layout_structure: \"{types:.200}\" is not a struct or a union");
    }
    // With no `=` of its own, it has no members, and the walk starts at its closing bracket.
    let last = bytes.len() - first_type(types).1.len() - 1;
    let members = bytes[..last].iter().position(|&byte| byte == b'=').map_or(last, |equals| equals + 1);
    let r#type = Some(suffix(&bytes[members..]));
    *layout = objc_struct_layout {
        original_type: Some(types),
        r#type,
        prev_type: None,
        record_size: 0,
        record_align: 8,
    };
}

/// Moves to the next member. Returns NO if there is none.
#[unsafe(no_mangle)]
pub extern "C" fn objc_layout_structure_next_member(layout: &mut objc_struct_layout) -> BOOL {
    let (aggregate, _) = layout.placed();
    (layout.record_size, layout.record_align) =
        (aggregate.end_bit as c_uint, aggregate.alignment as c_uint * 8);
    let rest = layout.r#type.map_or(&[][..], Text::bytes);
    let member = match rest {
        [b'"', named @ ..] => named.splitn(2, |&byte| byte == b'"').nth(1).unwrap_or_default(),
        _ => rest,
    };
    layout.prev_type = (!matches!(member, [] | [b'}' | b')', ..])).then(|| suffix(member));
    if let Some(member) = layout.prev_type {
        layout.r#type = Some(suffix(first_type(member).1));
    }
    layout.prev_type.is_some().into()
}

/// Stores the current member's offset, its alignment and its type. Any may be NULL.
#[unsafe(no_mangle)]
pub extern "C" fn objc_layout_structure_get_info(
    layout: &mut objc_struct_layout,
    offset: Option<&mut c_uint>,
    align: Option<&mut c_uint>,
    types: Option<&mut Option<Text>>,
) {
    let (aggregate, start) = layout.placed();
    store(offset, (start / 8) as c_uint);
    let own = layout
        .prev_type
        .filter(|_| abi::REPORTS_MEMBER_ALIGNMENT)
        .and_then(|member| first_type(member).0.layout());
    store(align, own.map_or(aggregate.alignment, |own| own.alignment) as c_uint);
    store(types, layout.prev_type);
}

/// After the last member, stores the size and the alignment of the whole. Either may be NULL.
#[unsafe(no_mangle)]
pub extern "C" fn objc_layout_finish_structure(
    layout: &mut objc_struct_layout,
    size: Option<&mut c_uint>,
    align: Option<&mut c_uint>,
) {
    let whole = layout.placed().0.layout();
    store(size, whole.size as c_uint);
    store(align, whole.alignment as c_uint);
}

fn store<T>(place: Option<&mut T>, value: T) {
    if let Some(place) = place {
        *place = value;
    }
}
