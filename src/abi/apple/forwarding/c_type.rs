//! From an encoded type to one that libffi passes in the same way.
//!
//! libffi has no unions, arrays or bit-fields. But a calling convention looks only at an aggregate's
//! size, its alignment and which of its bytes are floating point, so every aggregate is described
//! as a flat struct that agrees on those.

use std::ptr;

use libffi_sys as ffi;
use libffi_sys::ffi_type;

use crate::arch::{self, Convention};
use crate::model::encoding::Type;
use crate::model::layout::{Aggregate, Layout};

/// The largest argument or result, in bytes.
const MAX_SIZE: usize = 1 << 20;

/// No convention passes a larger aggregate in registers.
const MAX_IN_REGISTERS: usize = 64;

const HAS_VECTOR: &str = "it has a vector, which libffi cannot pass";

unsafe extern "C" {
    static mut ffi_type_uint128: ffi_type;
}

pub struct CType {
    pub size: usize,
    pub alignment: usize,
    /// `None` for a type with no bytes, which is not passed at all.
    pub argument: Option<*mut ffi_type>,
    pub result: *mut ffi_type,
    pub convention: Convention,
}

/// A scalar inside an aggregate.
#[derive(Clone, Copy, PartialEq)]
struct Leaf {
    offset: usize,
    size: usize,
    is_float: bool,
}

#[derive(Default)]
struct Shape {
    size: usize,
    alignment: usize,
    /// Without repeats, so they are few. Empty for a type that is too large for registers.
    leaves: Vec<Leaf>,
    /// It has no bytes, yet it keeps the aggregate from counting as all floats.
    has_empty_array: bool,
}

impl Shape {
    fn of(kind: &Type) -> Result<Self, &'static str> {
        let layout = kind.layout().filter(|layout| layout.size <= MAX_SIZE);
        let Layout { size, alignment } =
            layout.ok_or("it has a type of no known layout, or of over a mebibyte")?;
        let mut shape = Self { size, alignment, ..Self::default() };
        if alignment > MAX_IN_REGISTERS || matches!(kind, Type::Vector { .. }) {
            return Err(HAS_VECTOR);
        }
        if size <= MAX_IN_REGISTERS {
            shape.add_leaves(kind, 0).ok_or(HAS_VECTOR)?;
        }
        Ok(shape)
    }

    fn add_leaves(&mut self, kind: &Type, offset: usize) -> Option<()> {
        match kind {
            Type::Void | Type::BitField { width: 0, .. } => Some(()),
            Type::Vector { .. } => None,
            Type::Complex(part) => self.add_elements(part, 2, offset),
            Type::Array { count, element } => self.add_elements(element, *count, offset),
            Type::Struct(members) | Type::Union(members) => {
                let mut aggregate = Aggregate::new(matches!(kind, Type::Union(_)));
                members.iter().try_for_each(|member| {
                    let mut start = aggregate.place(member)? / 8;
                    if matches!(member, Type::BitField { .. }) {
                        start -= start % member.layout()?.alignment;
                    }
                    self.add_leaves(member, offset + start)
                })
            }
            _ => {
                let is_float = matches!(kind, Type::Float | Type::Double | Type::LongDouble);
                self.add_leaf(Leaf { offset, size: kind.layout()?.size, is_float });
                Some(())
            }
        }
    }

    /// Walks the element once, however many there are.
    fn add_elements(&mut self, element: &Type, count: usize, offset: usize) -> Option<()> {
        let (stride, mut first) = (element.layout()?.size, Self::default());
        if count * stride > 0 {
            first.add_leaves(element, offset)?;
        }
        self.has_empty_array |= count == 0 || first.has_empty_array;
        for leaf in first.leaves {
            (0..count).for_each(|index| self.add_leaf(Leaf { offset: leaf.offset + index * stride, ..leaf }));
        }
        Some(())
    }

    fn add_leaf(&mut self, leaf: Leaf) {
        if !self.leaves.contains(&leaf) {
            self.leaves.push(leaf);
        }
    }

    /// The size of the leaves, if all are floating point and of one size.
    fn uniform_float(&self) -> Option<usize> {
        let size = self
            .leaves
            .first()
            .filter(|_| !self.has_empty_array || arch::MIXED_FLOATS_USE_VECTOR_REGISTERS)?
            .size;
        self.leaves.iter().all(|leaf| leaf.is_float && leaf.size == size).then_some(size)
    }

    fn overlays_long_double(&self) -> bool {
        self.uniform_float().is_none() && self.leaves.iter().any(|leaf| leaf.is_float && leaf.size == 16)
    }

    fn to_aggregate(&self) -> *mut ffi_type {
        if self.size > MAX_IN_REGISTERS {
            return flat_struct(self.size, self.alignment, vec![integer(1, false)]);
        }
        let uniform = self.uniform_float();
        if (self.size, self.alignment) == (16, 16) {
            let in_memory =
                arch::aggregate_convention(16, self.overlays_long_double()) == Convention::StructReturn;
            return if uniform.is_some() || in_memory { float(16) } else { integer(16, false) };
        }
        let step = uniform.unwrap_or(self.alignment.min(8));
        let element = |start: usize| {
            let mut overlapping =
                self.leaves.iter().filter(|it| it.offset < start + step && start < it.offset + it.size);
            let mixed_float =
                arch::MIXED_FLOATS_USE_VECTOR_REGISTERS && step >= 4 && overlapping.all(|it| it.is_float);
            if uniform.is_some() || mixed_float { float(step) } else { integer(step, false) }
        };
        flat_struct(self.size, self.alignment, (0..self.size).step_by(step).map(element).collect())
    }
}

fn integer(size: usize, signed: bool) -> *mut ffi_type {
    match (size, signed) {
        (1, true) => &raw mut ffi::ffi_type_sint8,
        (1, false) => &raw mut ffi::ffi_type_uint8,
        (2, true) => &raw mut ffi::ffi_type_sint16,
        (2, false) => &raw mut ffi::ffi_type_uint16,
        (4, true) => &raw mut ffi::ffi_type_sint32,
        (4, false) => &raw mut ffi::ffi_type_uint32,
        (8, _) => &raw mut ffi::ffi_type_uint64,
        _ => &raw mut ffi_type_uint128,
    }
}

fn float(size: usize) -> *mut ffi_type {
    match size {
        4 => &raw mut ffi::ffi_type_float,
        8 => &raw mut ffi::ffi_type_double,
        _ => &raw mut ffi::ffi_type_longdouble,
    }
}

/// Never freed, like the signature that it is for.
fn flat_struct(size: usize, alignment: usize, mut elements: Vec<*mut ffi_type>) -> *mut ffi_type {
    elements.push(ptr::null_mut());
    let elements = elements.leak().as_mut_ptr();
    Box::leak(Box::new(ffi_type { size, alignment: alignment as u16, type_: ffi::FFI_TYPE_STRUCT, elements }))
}

impl CType {
    pub fn new(kind: &Type) -> Result<Self, &'static str> {
        // An array parameter is a pointer.
        let shape = Shape::of(if matches!(kind, Type::Array { .. }) { &Type::Pointer } else { kind })?;
        let mut convention = Convention::Direct;
        let argument = (shape.size > 0).then(|| match kind {
            Type::Integer { size, signed } => integer(*size, *signed),
            Type::Float | Type::Double | Type::LongDouble => float(shape.size),
            Type::Complex(part) if **part == Type::LongDouble => &raw mut ffi::ffi_type_complex_longdouble,
            Type::Complex(_) | Type::Struct(_) | Type::Union(_) => {
                convention = arch::aggregate_convention(shape.size, shape.overlays_long_double());
                shape.to_aggregate()
            }
            _ => &raw mut ffi::ffi_type_pointer,
        });
        let result = match convention {
            Convention::Direct => argument.unwrap_or(&raw mut ffi::ffi_type_void),
            // Only the room's address is passed, so any type that goes in memory will do.
            Convention::StructReturn => flat_struct(2 * MAX_IN_REGISTERS, 1, vec![integer(1, false)]),
        };
        Ok(Self { size: shape.size, alignment: shape.alignment, argument, result, convention })
    }
}
