//! A packed isa whose count has three bits, so that a few retains overflow it.

use super::Class;
use crate::sys::Handle;

pub const HAS_ASSOC: usize = 1 << 1;
pub const HAS_CXX_DTOR: usize = 1 << 2;
pub const WEAKLY_REFERENCED: usize = 1 << 49;
pub const HAS_SIDETABLE_RC: usize = 1 << 50;
pub const COUNT_RANGE: usize = 8;
pub const COUNT_ONE: usize = usize::MAX / COUNT_RANGE + 1;
const CLASS_MASK: usize = 0x0000_ffff_ffff_fff8;

#[derive(Clone, Copy)]
pub struct Isa(pub usize);

impl Isa {
    pub fn is_packed(self) -> bool {
        true
    }

    pub fn has(self, any_of: usize) -> bool {
        self.0 & any_of != 0
    }

    pub fn class(self) -> Option<Class> {
        // SAFETY: an isa holds a class.
        unsafe { Class::from_address(self.0 & CLASS_MASK) }
    }

    pub fn count(self) -> usize {
        self.0 / COUNT_ONE
    }
}
