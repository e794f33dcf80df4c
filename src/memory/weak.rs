//! Zeroing weak references.
//!
//! The table maps each object to the variables that refer to it. A variable that holds an object
//! changes only under the lock of that object's stripe, and so does the object's entry. While a
//! variable is seen to hold an object under that lock, the object's memory is therefore valid.
//! A variable that holds nil or a tagged pointer changes only under the lock of its own stripe.

use std::ptr;

use super::pin::{self, Pin};
use super::{count, ownership};
use crate::abi;
use crate::dispatch::{query, send};
use crate::flavor::TRAITS;
use crate::model::{Known, Mark, Object, Variable};
use crate::sys::{Handle, LazyMap, SmallMap, SpinGuard, SpinLock, Striped};

type Table = LazyMap<Object, SmallMap<(), 2>>;

pub static TABLE: Striped<SpinLock<Table>> = striped!(SpinLock::new(LazyMap::new()));

/// No address has this bit.
const DISGUISE: usize = if TRAITS.disguises_weak_references { 1 << 63 } else { 0 };

#[inline]
fn disguised(object: Object) -> Object {
    let bit = if DISGUISE != 0 && object.state().is_packed() { DISGUISE } else { 0 };
    // SAFETY: the result is only stored, and `read` undoes this.
    unsafe { Object::from_ptr(object.as_ptr().map_addr(|address| address | bit)) }
}

/// The address that a weak variable's `content` stands for.
#[inline]
pub fn undisguised(content: usize) -> usize {
    let tag_mask = TRAITS.tag_mask;
    if content & tag_mask == 0 { content & !DISGUISE } else { content }
}

#[inline]
fn read(variable: &Variable) -> Option<Object> {
    // SAFETY: it is the object that was stored.
    unsafe { Object::from_address(undisguised(variable.get()?.address())) }
}

/// The object in `variable` with its stripe locked, or else the nil or tagged pointer that is there.
#[inline]
fn lock_referent(variable: &Variable) -> Result<(Object, SpinGuard<'static, Table>), Option<Object>> {
    loop {
        let value = read(variable);
        let object = value.and_then(Object::in_memory).ok_or(value)?;
        let table = TABLE.of(object.address()).lock();
        if read(variable) == value {
            return Ok((object, table));
        }
    }
}

/// Asked before any lock is taken, since it may be a message.
#[inline]
fn accepts_weak_references(object: Object) -> bool {
    let is_asked = !object.is_tagged()
        && ownership::plain_state(object).is_none()
        && query::responds_without_resolver(object.class(), Known::AllowsWeakReference.into());
    // SAFETY: `-allowsWeakReference` takes nothing and returns a `BOOL`.
    !is_asked || unsafe { send::<_, i8>(object, Known::AllowsWeakReference, ()) != 0 }
}

/// Retains an object whose class counts for itself, unless it is being deallocated.
fn retain_by_message(object: Object) -> bool {
    if query::responds_without_resolver(object.class(), Known::RetainWeakReference.into()) {
        // SAFETY: `-retainWeakReference` takes nothing and returns a `BOOL`.
        return unsafe { send::<_, i8>(object, Known::RetainWeakReference, ()) != 0 };
    }
    if !abi::is_weakly_loadable(object) {
        return false;
    }
    // An override that calls `super` keeps its count in the state word. A reference taken there
    // holds off the last release while the override runs.
    let is_guarded = object.state().is_packed();
    if is_guarded && !count::try_retain(object) {
        return false;
    }
    super::retain(Some(object));
    if is_guarded {
        count::release(object, object.state());
    }
    true
}

/// Points `variable` at `object`, or at nil if the object is being deallocated.
#[inline]
fn register(table: &mut Table, variable: &Variable, object: Object) -> Option<Object> {
    // Marked first: a last release that comes after the check below then finds the mark.
    object.set(Mark::WeakReferences);
    let value = (!count::is_deallocating(object)).then_some(object);
    if value.is_some() {
        table.map().entry(object).or_default().insert(variable.address(), ());
    }
    variable.set(value.map(disguised));
    value
}

#[inline]
fn unregister(table: &mut Table, variable: &Variable, object: Object) {
    if let hashbrown::hash_map::Entry::Occupied(mut entry) = table.map().entry(object) {
        entry.get_mut().remove(variable.address());
        if entry.get().is_empty() {
            entry.remove();
        }
    }
}

/// Makes `variable`, whose content is undefined, a weak reference. Returns what it now holds.
#[inline]
pub fn init(variable: &Variable, value: Option<Object>) -> Option<Object> {
    let value = value.filter(|&object| accepts_weak_references(object));
    match value.and_then(Object::in_memory) {
        Some(object) => register(&mut TABLE.of(object.address()).lock(), variable, object),
        None => {
            variable.set(value);
            value
        }
    }
}

/// Returns what `variable` now holds.
pub fn store(variable: &Variable, value: Option<Object>) -> Option<Object> {
    let value = value.filter(|&object| accepts_weak_references(object));
    let new = value.and_then(Object::in_memory);
    loop {
        let previous = read(variable);
        let old = previous.and_then(Object::in_memory);
        let old_key = old.map_or(variable.address(), Object::address);
        let (mut old_table, mut new_table) = TABLE.lock_pair(old_key, new.map_or(old_key, Object::address));
        if read(variable) != previous {
            continue;
        }
        if let Some(old) = old {
            unregister(&mut old_table, variable, old);
        }
        if let Some(new) = new {
            return register(new_table.as_mut().unwrap_or(&mut old_table), variable, new);
        }
        variable.set(value);
        return value;
    }
}

#[inline]
pub fn destroy(variable: &Variable) {
    if let Ok((object, mut table)) = lock_referent(variable) {
        unregister(&mut table, variable, object);
    }
}

#[inline]
pub fn load_retained(variable: &Variable) -> Option<Object> {
    #[cold]
    fn ask(object: Object, table: SpinGuard<Table>) -> bool {
        let _pin = Pin::new(object);
        drop(table);
        retain_by_message(object)
    }
    match lock_referent(variable) {
        Ok((object, _table)) if ownership::plain_state(object).is_some() => {
            count::try_retain(object).then_some(object)
        }
        Ok((object, table)) => ask(object, table).then_some(object),
        Err(value) => value,
    }
}

/// Makes `to`, whose content is undefined, refer to what `from` does.
pub fn copy(to: &Variable, from: &Variable) {
    match lock_referent(from) {
        Ok((object, mut table)) => _ = register(&mut table, to, object),
        Err(value) => to.set(value),
    }
}

/// As [`copy`], and leaves `from` nil.
pub fn transfer(to: &Variable, from: &Variable) {
    loop {
        match lock_referent(from) {
            Ok((object, mut table)) => {
                register(&mut table, to, object);
                unregister(&mut table, from, object);
                return from.set(None);
            }
            // Writing nil again could undo another thread's store, and leave `from` registered.
            Err(None) => return to.set(None),
            Err(tagged) => {
                let _turn = TABLE.of(from.address()).lock();
                if read(from) == tagged {
                    to.set(tagged);
                    return from.set(None);
                }
            }
        }
    }
}

/// The addresses of the variables that refer to `object`.
pub fn variables_of(object: Object) -> Vec<usize> {
    let mut addresses = Vec::new();
    if let Some(variables) = TABLE.of(object.address()).lock().map().get(&object) {
        variables.for_each(|address, ()| addresses.push(address));
    }
    addresses
}

/// Sets every reference to an object that is being destroyed to nil.
pub fn clear(object: Object) {
    let mut table = TABLE.of(object.address()).lock();
    if let Some(variables) = table.map().remove(&object) {
        variables.for_each(|address, ()| {
            // SAFETY: a variable stays valid for as long as it is registered.
            let variable = unsafe { &*ptr::with_exposed_provenance::<Variable>(address) };
            match read(variable) {
                Some(held) if held != object => report!(
                    "the weak variable at {address:#x} should hold {object} but was overwritten without objc_storeWeak"
                ),
                _ => variable.set(None),
            }
        });
    }
    drop(table);
    pin::wait_until_unpinned(object);
}
