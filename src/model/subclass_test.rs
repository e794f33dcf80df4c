//! "Does this class inherit from that one?" in constant time.
//!
//! A class's ancestor at depth `d` is element `d` of its ancestor array, so one comparison decides.
//! Depths and arrays never change. A class that `class_setSuperclass` has moved is flagged instead,
//! with its whole family, and its chain is walked.

use std::ptr::NonNull;

use super::{Class, ClassFlags, runtime_lock};

handle! {
    /// The first element of an ancestor array.
    Ancestors => Class
}

impl Class {
    /// True for the class itself too.
    #[inline]
    pub fn inherits_from(self, ancestor: Class) -> bool {
        if self.flags() & (ClassFlags::REALIZED | ClassFlags::DEPTH_UNKNOWN) == ClassFlags::REALIZED
            && let Some(ancestors) = self.rw().ancestors.get()
        {
            // A deeper `ancestor` is compared with the class itself, which it cannot be.
            let depth = ancestor.depth().min(self.depth());
            // SAFETY: the array has an element for each depth up to the class's own.
            return unsafe { ancestors.0.add(depth).read() } == ancestor;
        }
        self.walk_to(ancestor)
    }

    #[cold]
    fn walk_to(self, ancestor: Class) -> bool {
        self.realize();
        if !self.has(ClassFlags::DEPTH_UNKNOWN) {
            self.record_ancestors();
        }
        self.lineage().any(|class| class == ancestor)
    }

    fn record_ancestors(self) {
        let _lock = runtime_lock::lock();
        if self.rw().ancestors.get().is_none() && !self.has(ClassFlags::DEPTH_UNKNOWN) {
            let mut ancestors: Box<[Class]> = self.lineage().collect();
            ancestors.reverse();
            self.rw().ancestors.set(Some(Ancestors(NonNull::from_mut(Box::leak(ancestors)).cast())));
        }
    }

    /// # Safety
    ///
    /// No thread may use the class again.
    pub(super) unsafe fn free_ancestors(self) {
        if let Some(first) = self.rw().ancestors.swap(None) {
            let ancestors = NonNull::slice_from_raw_parts(first.0, self.depth() + 1).as_ptr();
            // SAFETY: this is the box that `record_ancestors` leaked.
            drop(unsafe { Box::from_raw(ancestors) });
        }
    }
}
