//! For the ABIs whose method entries have a `SEL` in them, followed by the types.

use super::MethodEntry;
use crate::model::Sel;

impl MethodEntry {
    #[inline]
    pub fn selector(&self) -> Sel {
        // SAFETY: every entry has a selector.
        unsafe { self.selector.get().unwrap_unchecked() }
    }

    /// The entry's selector and types, which lie together as a method description's do.
    pub fn description(&self) -> *const () {
        (&raw const self.selector).cast()
    }
}
