//! The sizes and alignments of encoded types, as a C compiler lays them out.

use super::encoding::Type;

/// The largest type, in bytes. Its size in bits fits the 32-bit fields of the C API.
pub const MAX_SIZE: usize = 1 << 28;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    pub size: usize,
    pub alignment: usize,
}

impl Type {
    /// `None` if the encoding does not give the layout, or the type is larger than [`MAX_SIZE`].
    pub fn layout(&self) -> Option<Layout> {
        let scalar = |size| Layout { size, alignment: size };
        let repeated = |element: &Type, count: usize| {
            element.layout().and_then(|it| Some(Layout { size: it.size.checked_mul(count)?, ..it }))
        };
        let layout = match self {
            Self::Void => Layout { size: 0, alignment: 1 },
            Self::Integer { size, .. } => scalar(*size),
            Self::Float => scalar(4),
            Self::Double | Self::Object | Self::Block | Self::CString | Self::Pointer => scalar(8),
            Self::LongDouble => scalar(16),
            Self::Vector { size, alignment } => Layout { size: *size, alignment: *alignment },
            Self::Complex(part) => repeated(part, 2)?,
            Self::Array { count, element } => repeated(element, *count)?,
            Self::Struct(members) | Self::Union(members) => {
                let mut aggregate = Aggregate::new(matches!(self, Self::Union(_)));
                members.iter().try_for_each(|member| aggregate.place(member).map(drop))?;
                aggregate.layout()
            }
            Self::BitField { width, placed } => {
                scalar(placed.map_or(bit_field_unit(*width)?, |(unit, _)| unit))
            }
            Self::Opaque => return None,
        };
        (layout.size.max(layout.alignment) <= MAX_SIZE).then_some(layout)
    }
}

/// Where the encoding leaves out a bit-field's declared type, it is taken to be `int` if that fits.
fn bit_field_unit(width: usize) -> Option<usize> {
    [4, 8, 16].into_iter().find(|unit| width <= unit * 8)
}

/// A struct or a union whose members are being placed in turn.
pub struct Aggregate {
    pub is_union: bool,
    pub end_bit: usize,
    pub alignment: usize,
}

impl Aggregate {
    pub fn new(is_union: bool) -> Self {
        Self { is_union, end_bit: 0, alignment: 1 }
    }

    /// Returns the member's first bit.
    pub fn place(&mut self, member: &Type) -> Option<usize> {
        let layout = member.layout()?;
        let (next, unit) = (if self.is_union { 0 } else { self.end_bit }, layout.alignment * 8);
        let (start, bits) = match *member {
            Type::BitField { width, placed: Some((_, position)) } => (position, width),
            Type::BitField { width, .. } if width > 0 && next % unit + width <= unit => (next, width),
            Type::BitField { width, .. } => (next.next_multiple_of(unit), width),
            _ => (next.next_multiple_of(unit), layout.size * 8),
        };
        if !matches!(member, Type::BitField { width: 0, .. }) {
            self.alignment = self.alignment.max(layout.alignment);
        }
        self.end_bit = self.end_bit.max(start.checked_add(bits).filter(|&end| end <= MAX_SIZE * 8)?);
        Some(start)
    }

    pub fn layout(&self) -> Layout {
        Layout { size: self.end_bit.div_ceil(8).next_multiple_of(self.alignment), alignment: self.alignment }
    }
}
