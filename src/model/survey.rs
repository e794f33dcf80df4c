//! Reading a class as it is, realized or not, and leaving it so.
//!
//! Until a class is realized its categories wait, and its methods may have plain strings for
//! selectors, so everything here goes by name.

use super::class_data::{ClassRw, ClassRwExt};
use super::property::PropertyEntry;
use super::{
    Category, Class, ClassObject, ClassRo, Ivar, List, Locked, Method, Property, Protocol, category, registry,
};
use crate::flavor::{IvarEntry, MethodEntry};
use crate::sys::Text;

/// The bytes that describe one class or metaclass.
#[derive(Default, Clone, Copy)]
pub struct Footprint {
    /// The `ClassRo` and the entries of its lists.
    pub ro: usize,
    pub class: usize,
    pub rw: usize,
    pub ext: usize,
    /// With the tables that it has outgrown.
    pub method_cache: usize,
    pub answer_cache: usize,
}

impl Category {
    /// What the category gives to `half`, a class or a metaclass.
    pub fn methods_for(self, half: Class) -> List<Method> {
        if half.is_metaclass() { self.class_methods } else { self.instance_methods }
    }

    fn properties_for(self, half: Class) -> List<Property> {
        if half.is_metaclass() { self.class_properties } else { self.instance_properties }
    }
}

impl Class {
    /// The class of a metaclass, or the class itself. `None` if it was never registered.
    pub fn survey_non_meta(self, lock: &Locked) -> Option<Class> {
        if self.is_realized() {
            Some(self.non_meta())
        } else {
            registry::try_registered_class_for(lock, self)
        }
    }

    fn survey_ext(self, lock: &Locked) -> Option<&ClassRwExt> {
        self.is_realized().then(|| self.ext(lock)).flatten()
    }

    /// Attached or waiting, in load order.
    pub fn survey_categories(self, lock: &Locked) -> &[Category] {
        self.survey_ext(lock).map_or_else(|| self.waiting_categories(lock), |ext| &ext.categories)
    }

    fn waiting_categories(self, lock: &Locked) -> &[Category] {
        self.survey_non_meta(lock).map_or(&[], |class| category::waiting_for(lock, class))
    }

    /// In search order.
    pub fn survey_methods(self, lock: &Locked) -> Vec<Method> {
        if self.is_realized() {
            return self.methods(lock).collect();
        }
        let waiting = self.waiting_categories(lock).iter().rev().map(|category| category.methods_for(self));
        waiting.chain([self.ro().methods]).flat_map(List::iter).collect()
    }

    pub fn survey_method(self, lock: &Locked, name: Text) -> Option<Method> {
        self.survey_methods(lock).into_iter().find(|method| method.selector().name().reads_as(name))
    }

    pub fn category_of(self, lock: &Locked, method: Method) -> Option<Category> {
        let has_it = |category: &Category| category.methods_for(self).iter().any(|own| own == method);
        self.survey_categories(lock).iter().copied().find(has_it)
    }

    pub fn survey_properties(self, lock: &Locked) -> Vec<Property> {
        if self.is_realized() {
            return self.properties(lock).collect();
        }
        let waiting =
            self.waiting_categories(lock).iter().rev().map(|category| category.properties_for(self));
        waiting.chain([self.ro().properties]).flat_map(List::iter).collect()
    }

    pub fn survey_protocols(self, lock: &Locked) -> Vec<Protocol> {
        if self.is_realized() {
            return self.protocols(lock).collect();
        }
        let waiting = self.waiting_categories(lock).iter().rev().map(|category| category.protocols);
        waiting.chain([self.ro().protocols]).flat_map(|list| list.iter()).collect()
    }

    /// Until the class is realized, their offsets are the compiler's guesses.
    pub fn survey_ivars(self, lock: &Locked) -> Vec<Ivar> {
        if self.is_realized() {
            return self.ivars(lock).collect();
        }
        self.ro().ivars.iter().filter(|ivar| ivar.offset_variable().is_some()).collect()
    }

    pub fn footprint(self, lock: &Locked) -> Footprint {
        let ro = self.ro();
        let if_realized = |size: &dyn Fn() -> usize| if self.is_realized() { size() } else { 0 };
        Footprint {
            ro: size_of::<ClassRo>()
                + ro.methods.iter().len() * size_of::<MethodEntry>()
                + ro.ivars.iter().len() * size_of::<IvarEntry>()
                + ro.properties.iter().len() * size_of::<PropertyEntry>()
                + size_of_val(ro.protocols.as_compiled()),
            class: size_of::<ClassObject>(),
            rw: if_realized(&size_of::<ClassRw>),
            ext: self.survey_ext(lock).map_or(0, ClassRwExt::size),
            method_cache: self.cache.table_sizes().sum(),
            answer_cache: if_realized(&|| self.answers().table_sizes().sum()),
        }
    }
}

impl ClassRwExt {
    fn size(&self) -> usize {
        let handles = self.methods.capacity()
            + self.properties.capacity()
            + self.protocols.capacity()
            + self.ivars.capacity()
            + if self.categories.spilled() { self.categories.capacity() } else { 0 };
        let index = self.method_index.as_ref().map_or(0, |index| index.allocation_size());
        size_of::<Self>() + handles * size_of::<usize>() + index + self.arena.allocated_bytes()
    }
}
