//! The first word of every object: a class pointer, or that and more packed together.
//!
//! | bits  | field                                                        |
//! | ----- | ------------------------------------------------------------ |
//! | 0     | nonpointer: the other fields are present                     |
//! | 1     | has_assoc                                                    |
//! | 2     | has_cxx_dtor                                                 |
//! | 3–47  | class (bit 47 is unused on x86_64)                           |
//! | 48    | magic: lets a debugger tell an object from other memory      |
//! | 49    | weakly_referenced                                            |
//! | 50    | has_sidetable_rc: part of the count is in the side table     |
//! | 51–63 | extra_rc: the retain count; zero means "being deallocated"   |
//!
//! An ABI whose programs read the isa keeps it raw, and has these bits in a word before the object.

use super::{Class, ClassFlags};
use crate::arch::ISA_CLASS_MASK;
use crate::debug::switches::Switch;
use crate::flavor::TRAITS;
use crate::sys::Handle;

pub const NONPOINTER: usize = 1 << 0;
pub const HAS_ASSOC: usize = 1 << 1;
pub const HAS_CXX_DTOR: usize = 1 << 2;
pub const MAGIC: usize = 1 << 48;
pub const WEAKLY_REFERENCED: usize = 1 << 49;
pub const HAS_SIDETABLE_RC: usize = 1 << 50;
const COUNT_SHIFT: u32 = 51;
pub const COUNT_ONE: usize = 1 << COUNT_SHIFT;
pub const COUNT_RANGE: usize = 1 << (usize::BITS - COUNT_SHIFT);

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Isa(pub usize);

impl Isa {
    /// The state of a new instance, before any class is put in it: a count of one.
    pub const NEW: Self = Self(NONPOINTER | MAGIC | COUNT_ONE);

    /// The isa of a new instance of `class`.
    #[inline]
    pub fn fresh(class: Class) -> Self {
        if TRAITS.packs_isa() { Self::NEW.with_class(class) } else { Self(class.address()) }
    }

    /// As [`fresh`](Self::fresh), but raw if the environment asks for that. Not for fast paths.
    pub fn configured(class: Class) -> Self {
        if Switch::DisableNonpointerIsa.is_on() { Self(class.address()) } else { Self::fresh(class) }
    }

    #[inline]
    pub fn is_packed(self) -> bool {
        self.has(NONPOINTER)
    }

    #[inline]
    pub fn has(self, any_of: usize) -> bool {
        self.0 & any_of != 0
    }

    #[inline]
    pub fn class(self) -> Option<Class> {
        // SAFETY: an object's isa holds its class, or is zero before the object is constructed.
        unsafe { Class::from_address(self.0 & ISA_CLASS_MASK) }
    }

    #[inline]
    pub fn with_class(self, class: Class) -> Self {
        if !self.is_packed() {
            return Self(class.address());
        }
        let destructor = if class.has(ClassFlags::HAS_CXX_DTOR) { HAS_CXX_DTOR } else { 0 };
        Self(self.0 & !(ISA_CLASS_MASK | HAS_CXX_DTOR) | class.address() | destructor)
    }

    /// The inline part of the retain count. Zero for a raw class pointer.
    #[inline]
    pub fn count(self) -> usize {
        self.0 >> COUNT_SHIFT
    }
}
