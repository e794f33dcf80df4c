//! The value of an instance variable, read as its encoding says.

use serde_json::Value;

use super::reference;
use crate::debug::spelling;
use crate::memory::weak;
use crate::model::encoding::{self, Type};
use crate::model::{Ivar, Locked, Object};

/// How much of a struct or an array is shown.
const MOST_BYTES: usize = 32;

/// Null for a bit-field, and for a type whose size the encoding does not give.
pub fn value(lock: &Locked, object: Object, ivar: Ivar) -> Value {
    let parsed = ivar.types.and_then(|types| encoding::parse(types.bytes()).ok());
    let Some((kind, _)) = parsed.filter(|(kind, _)| !matches!(kind, Type::BitField { .. })) else {
        return Value::Null;
    };
    let room = object.class().instance_size().saturating_sub(ivar.offset());
    let Some(size) = kind.layout().map(|layout| layout.size).filter(|size| (1..=room).contains(size)) else {
        return Value::Null;
    };
    let mut bytes = [0; MOST_BYTES];
    // SAFETY: the bytes lie inside the instance.
    unsafe { bytes.as_mut_ptr().copy_from(object.field(ivar.offset()), size.min(MOST_BYTES)) };
    let word = u64::from_le_bytes(std::array::from_fn(|index| bytes[index]));
    let number = |real: f64| if real.is_finite() { real.into() } else { real.to_string().into() };
    match kind {
        Type::Integer { size: ..=8, signed: true } => {
            let unused = 64 - 8 * size;
            ((word << unused).cast_signed() >> unused).into()
        }
        Type::Integer { size: ..=8, .. } => word.into(),
        Type::Float => number(f32::from_bits(word as u32).into()),
        Type::Double => number(f64::from_bits(word)),
        Type::Object | Type::Block => reference(lock, weak::undisguised(word as usize)).into(),
        Type::CString | Type::Pointer => spelling::address(word as usize).into(),
        _ => {
            let shown: Vec<_> = bytes.iter().take(size).map(|byte| format!("{byte:02x}")).collect();
            (shown.join(" ") + if size > MOST_BYTES { " …" } else { "" }).into()
        }
    }
}
