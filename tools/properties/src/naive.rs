//! The object model with no caches: every question is answered by walking the classes.

use std::collections::BTreeMap;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Side {
    Instance,
    Class,
}

/// A class, one of its sides and a selector, each by number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    pub class: usize,
    pub side: Side,
    pub selector: usize,
}

pub struct Model {
    /// The live classes. Number 0 is the top one.
    pub superclasses: BTreeMap<usize, Option<usize>>,
    /// The number of each method's implementation. A category's takes the place of the class's.
    pub methods: BTreeMap<Place, usize>,
    pub top_is_root: bool,
}

impl Model {
    pub fn lineage(&self, class: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(class), |class| self.superclasses[class])
    }

    pub fn inherits(&self, class: usize, ancestor: usize) -> bool {
        self.lineage(class).any(|above| above == ancestor)
    }

    pub fn has_subclasses(&self, class: usize) -> bool {
        self.superclasses.values().any(|&above| above == Some(class))
    }

    /// Where the method that a message runs is defined. Classes also answer the root's instance methods.
    pub fn find(&self, message: Place) -> Option<Place> {
        let in_root = self.top_is_root.then_some(Place { class: 0, side: Side::Instance, ..message });
        let inherited = self.lineage(message.class).map(|class| Place { class, ..message });
        inherited.chain(in_root).find(|place| self.methods.contains_key(place))
    }

    pub fn result_of(&self, message: Place) -> Option<usize> {
        self.find(message).map(|place| self.methods[&place])
    }
}
