//! The tree of realized classes, by which a change reaches every class that inherits it.
//! A root metaclass hangs under its root class, as its superclass pointer says.

use super::{Class, Guarded, Locked};

/// The first root class. Root classes are each other's siblings.
static FIRST_ROOT: Guarded<Option<Class>> = Guarded::new(None);

fn first_child(lock: &mut Locked, parent: Option<Class>) -> &mut Option<Class> {
    match parent {
        Some(parent) => &mut parent.guarded_mut(lock).first_subclass,
        None => FIRST_ROOT.get_mut(lock),
    }
}

fn siblings(lock: &Locked, first: Option<Class>) -> impl Iterator<Item = Class> {
    std::iter::successors(first, |class| class.guarded(lock).next_sibling)
}

impl Class {
    pub(super) fn link(self, lock: &mut Locked) {
        let next = first_child(lock, self.superclass()).replace(self);
        let own = self.guarded_mut(lock);
        (own.previous_sibling, own.next_sibling) = (None, next);
        if let Some(next) = next {
            next.guarded_mut(lock).previous_sibling = Some(self);
        }
    }

    pub(super) fn unlink(self, lock: &mut Locked) {
        let own = self.guarded(lock);
        let (previous, next) = (own.previous_sibling, own.next_sibling);
        match previous {
            Some(previous) => previous.guarded_mut(lock).next_sibling = next,
            None => *first_child(lock, self.superclass()) = next,
        }
        if let Some(next) = next {
            next.guarded_mut(lock).previous_sibling = previous;
        }
    }

    pub fn subclasses(self, lock: &Locked) -> impl Iterator<Item = Class> {
        siblings(lock, self.guarded(lock).first_subclass)
    }

    /// The class and every realized class that inherits from it, each before its subclasses.
    pub fn family(self, lock: &Locked) -> impl Iterator<Item = Class> {
        std::iter::successors(Some(self), move |class| {
            class.guarded(lock).first_subclass.or_else(|| {
                let mut way_back = class.lineage().take_while(|&ancestor| ancestor != self);
                way_back.find_map(|ancestor| ancestor.guarded(lock).next_sibling)
            })
        })
    }

    /// Every realized class and metaclass.
    pub fn all_realized(lock: &Locked) -> impl Iterator<Item = Class> {
        siblings(lock, *FIRST_ROOT.get(lock)).flat_map(|root| root.family(lock))
    }
}
