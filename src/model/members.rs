//! Reading a realized class's lists. Each is the compiler's list with later additions in front.

use super::class_data::ClassRwExt;
use super::{Class, Ivar, Locked, Method, Property, Protocol, Sel};
use crate::sys::{AddressMap, Text};

/// The method that wins for each selector key.
pub type MethodIndex = AddressMap<usize, Method>;

/// A class with more methods than this is searched through a [`MethodIndex`].
const SCAN_LIMIT: usize = 64;

impl Class {
    fn added<T: Copy + 'static>(
        self,
        lock: &Locked,
        list: impl Fn(&ClassRwExt) -> &Vec<T>,
    ) -> impl DoubleEndedIterator<Item = T> {
        self.ext(lock).map_or(&[][..], |ext| list(ext)).iter().copied()
    }

    /// In search order: an overridden method stays in the list, behind the one that replaced it.
    pub fn methods(self, lock: &Locked) -> impl DoubleEndedIterator<Item = Method> {
        self.added(lock, |ext| &ext.methods).rev().chain(self.ro().methods.iter())
    }

    pub fn properties(self, lock: &Locked) -> impl Iterator<Item = Property> {
        self.added(lock, |ext| &ext.properties).rev().chain(self.ro().properties.iter())
    }

    pub fn protocols(self, lock: &Locked) -> impl Iterator<Item = Protocol> {
        self.added(lock, |ext| &ext.protocols).rev().chain(self.ro().protocols.iter())
    }

    /// In the order of their offsets. Unnamed bit-fields are left out.
    pub fn ivars(self, lock: &Locked) -> impl Iterator<Item = Ivar> {
        self.ro()
            .ivars
            .iter()
            .chain(self.added(lock, |ext| &ext.ivars))
            .filter(|ivar| ivar.offset_variable().is_some())
    }

    pub fn own_method(self, lock: &Locked, selector: Sel) -> Option<Method> {
        let key = selector.key();
        match self.ext(lock).and_then(|ext| ext.method_index.as_ref()) {
            Some(index) => index.get(&key).copied(),
            None => self.methods(lock).find(|method| method.selector().key() == key),
        }
    }

    /// The method that instances run for `selector`, and the class that defines it.
    pub fn inherited_method(self, lock: &Locked, selector: Sel) -> Option<(Method, Class)> {
        self.lineage().find_map(|owner| Some((owner.own_method(lock, selector)?, owner)))
    }

    pub fn own_property(self, lock: &Locked, name: Text) -> Option<Property> {
        self.properties(lock).find(|property| property.name.reads_as(name))
    }

    pub fn inherited_property(self, lock: &Locked, name: Text) -> Option<Property> {
        self.lineage().find_map(|owner| owner.own_property(lock, name))
    }

    pub fn inherited_ivar(self, lock: &Locked, name: Text) -> Option<Ivar> {
        let is_named = |ivar: &Ivar| ivar.name.is_some_and(|own| own.reads_as(name));
        self.lineage().find_map(|owner| owner.ivars(lock).find(is_named))
    }

    /// Puts `method` in front of the class's other methods.
    pub(super) fn push_method(self, lock: &mut Locked, method: Method) {
        let ext = self.ext_mut(lock);
        ext.methods.push(method);
        match &mut ext.method_index {
            Some(index) => _ = index.insert(method.selector().key(), method),
            None => self.index_methods_if_many(lock),
        }
    }

    pub(super) fn index_methods_if_many(self, lock: &mut Locked) {
        if self.methods(lock).size_hint().0 > SCAN_LIMIT {
            let index = self.methods(lock).rev().map(|method| (method.selector().key(), method)).collect();
            self.ext_mut(lock).method_index = Some(Box::new(index));
        }
    }
}
