//! The tree of realized classes, by which a change reaches every class that inherits it.
//! A root metaclass hangs under its root class, as its superclass pointer says.
//!
//! Subclasses are in arrays, so that the processor can fetch many at once.

use smallvec::SmallVec;

use super::{Class, Guarded, Locked};

static ROOTS: Guarded<Vec<Class>> = Guarded::new(Vec::new());

impl Class {
    /// The array that has the class in it, once it is linked.
    fn siblings(self, lock: &mut Locked) -> &mut Vec<Class> {
        match self.superclass() {
            Some(superclass) => superclass.guarded_mut(lock).subclasses.get_or_insert_default(),
            None => ROOTS.get_mut(lock),
        }
    }

    pub(super) fn link(self, lock: &mut Locked) {
        self.guarded_mut(lock).sibling_index = self.siblings(lock).len();
        self.siblings(lock).push(self);
    }

    pub(super) fn unlink(self, lock: &mut Locked) {
        let index = self.guarded(lock).sibling_index;
        let siblings = self.siblings(lock);
        siblings.swap_remove(index);
        if let Some(&moved) = siblings.get(index) {
            moved.guarded_mut(lock).sibling_index = index;
        }
    }

    #[inline]
    pub fn subclasses(self, lock: &Locked) -> &[Class] {
        self.guarded(lock).subclasses.as_deref().map_or(&[], Vec::as_slice)
    }

    /// The class and every realized class that inherits from it, each before its subclasses.
    #[inline]
    pub fn family(self, lock: &Locked) -> impl Iterator<Item = Class> {
        std::iter::once(self).chain(with_descendants(lock, self.subclasses(lock)))
    }

    /// Every realized class and metaclass.
    pub fn all_realized(lock: &Locked) -> impl Iterator<Item = Class> {
        with_descendants(lock, ROOTS.get(lock))
    }
}

#[inline]
fn with_descendants<'a>(lock: &'a Locked, mut siblings: &'a [Class]) -> impl Iterator<Item = Class> {
    let mut waiting: SmallVec<[&[Class]; 8]> = SmallVec::new();
    std::iter::from_fn(move || {
        if siblings.is_empty() {
            siblings = waiting.pop()?;
        }
        let class = *siblings.split_off_first()?;
        if let subclasses @ [_, ..] = class.subclasses(lock) {
            waiting.push(subclasses);
        }
        Some(class)
    })
}
