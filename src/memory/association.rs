//! Associated objects: values hung on an object under a key, and released with it.

use super::pin;
use crate::dispatch::send;
use crate::model::{ClassFlags, Known, Mark, Object};
use crate::sys::{Handle, LazyMap, SmallMap, SpinGuard, SpinLock, Striped};

bitflags::bitflags! {
    /// The bits that `objc_AssociationPolicy` values are made of.
    #[derive(Clone, Copy)]
    pub struct Policy: usize {
        const OWNS = 1 << 0;
        const COPIES = 1 << 1;
        const ATOMIC = 1 << 8;
        /// Belongs to a framework: it is released last, and only when the object is destroyed.
        const SYSTEM = 1 << 16;
    }
}

#[derive(Clone, Copy)]
pub struct Association {
    value: Object,
    policy: Policy,
}

impl Association {
    fn release(self) {
        if self.policy.contains(Policy::OWNS) {
            pin::release_when_unpinned(Some(self.value));
        }
    }
}

type Table = LazyMap<Object, SmallMap<Association, 1>>;

pub static TABLE: Striped<SpinLock<Table>> = striped!(SpinLock::new(LazyMap::new()));

#[inline]
fn table(object: Object) -> SpinGuard<'static, Table> {
    TABLE.of(object.address()).lock()
}

pub enum Found {
    Borrowed(Option<Object>),
    /// The policy is atomic, so the value has been retained for the reader.
    Retained(Option<Object>),
}

/// Does not read `object`'s memory.
#[inline]
pub fn get(object: Object, key: usize) -> Found {
    let mut table = table(object);
    match table.map().get(&object).and_then(|associations| associations.get(key)) {
        Some(found) if found.policy.contains(Policy::ATOMIC) => {
            Found::Retained(pin::retain_and_unlock(Some(found.value), table))
        }
        found => Found::Borrowed(found.map(|found| found.value)),
    }
}

/// Each key with its value, which is not retained, in the order of the keys.
pub fn list(object: Object) -> Vec<(usize, Object, Policy)> {
    let mut list = Vec::new();
    if let Some(associations) = table(object).map().get(&object) {
        associations.for_each(|key, Association { value, policy }| list.push((key, value, policy)));
    }
    list.sort_unstable_by_key(|&(key, ..)| key);
    list
}

/// A nil `value` removes the key.
pub fn set(object: Object, key: usize, value: Option<Object>, policy: Policy) {
    if object.class().realize().has(ClassFlags::FORBIDS_ASSOCIATIONS) {
        fatal!("objc_setAssociatedObject was called on {object}, whose class forbids associated objects");
    }
    let value = match value {
        // SAFETY: `-copy` takes nothing and returns an object.
        Some(value) if policy.contains(Policy::COPIES) => unsafe { send(value, Known::Copy, ()) },
        _ if policy.contains(Policy::OWNS) => super::retain(value),
        _ => value,
    };
    let replaced = match value {
        Some(value) => {
            object.set(Mark::Associations);
            table(object).map().entry(object).or_default().insert(key, Association { value, policy })
        }
        None => remove(object, key),
    };
    if let Some(replaced) = replaced {
        replaced.release();
    }
}

fn remove(object: Object, key: usize) -> Option<Association> {
    let mut table = table(object);
    let associations = table.map().get_mut(&object)?;
    let removed = associations.remove(key);
    if associations.is_empty() {
        table.map().remove(&object);
    }
    removed
}

/// Removes every association that the program made.
pub fn remove_all(object: Object) {
    let mut table = table(object);
    let Some(removed) = table.map().remove(&object) else { return };
    removed.for_each(|key, association| {
        if association.policy.contains(Policy::SYSTEM) {
            table.map().entry(object).or_default().insert(key, association);
        }
    });
    drop(table);
    release_those(&removed, false);
}

fn release_those(associations: &SmallMap<Association, 1>, system: bool) {
    associations.for_each(|_, association| {
        if association.policy.contains(Policy::SYSTEM) == system {
            association.release();
        }
    });
}

/// Removes all associations of an object that is being destroyed, and any that doing so adds.
pub fn clear(object: Object) {
    loop {
        // Setting one marks the object again, which saves looking in the table a second time.
        object.clear(Mark::Associations);
        let Some(removed) = table(object).map().remove(&object) else { return };
        release_those(&removed, false);
        release_those(&removed, true);
        if !object.has(Mark::Associations) {
            return;
        }
    }
}
