//! For the ABIs whose compiled code reads none of the runtime's state for itself.

/// A class has no word that compiled code reads.
pub struct ClassInfo;

impl ClassInfo {
    pub const BLANK: Self = Self;

    pub fn mark_initialized(&self) {}
}

/// Called when a method is added, or a class moves or goes.
pub fn note_dispatch_change() {}
