//! What synthesized property accessors and `object_setIvar` call.

use std::ffi::c_void;
use std::num::NonZeroUsize;
use std::ptr;

use super::sync::Synchronized;
use super::{pin, weak};
use crate::dispatch::send;
use crate::model::ivar::Ownership;
use crate::model::{Ivar, Known, Object, Variable};
use crate::sys::{SpinLock, Striped};

/// Picked by the address of the ivar.
pub static LOCKS: Striped<SpinLock<()>> = striped!(SpinLock::new(()));

/// How a setter comes to own its value.
#[derive(Clone, Copy)]
pub enum Acquire {
    Retain,
    Copy,
    MutableCopy,
}

#[inline]
pub fn get_retained(variable: &Variable) -> Option<Object> {
    let guard = LOCKS.of(variable.address()).lock();
    pin::retain_and_unlock(variable.get(), guard)
}

#[inline]
pub fn set(variable: &Variable, value: Option<Object>, acquire: Acquire, atomic: bool) {
    // SAFETY: both copying methods take a zone and return an object.
    let copy = |selector: Known| unsafe { send(value?, selector, (ptr::null::<c_void>(),)) };
    let value = match acquire {
        Acquire::Retain if variable.get() == value => return,
        Acquire::Retain => super::retain(value),
        Acquire::Copy => copy(Known::CopyWithZone),
        Acquire::MutableCopy => copy(Known::MutableCopyWithZone),
    };
    let guard = atomic.then(|| LOCKS.of(variable.address()).lock());
    let previous = variable.get();
    variable.set(value);
    drop(guard);
    if atomic { pin::release_when_unpinned(previous) } else { super::release(previous) }
}

#[inline]
pub fn store_strong(variable: &Variable, value: Option<Object>) {
    set(variable, value, Acquire::Retain, false);
}

/// Runs `copy` while no other atomic accessor touches either address. It must not run user code.
#[inline]
pub fn with_both_locked(to: usize, from: usize, copy: impl FnOnce()) {
    let _guards = LOCKS.lock_pair(to, from);
    copy();
}

/// As [`with_both_locked`], for a `copy` that is user code and may use other properties.
pub fn with_both_synchronized(to: usize, from: usize, copy: impl FnOnce()) {
    let _guards =
        [to.min(from), to.max(from)].map(|address| NonZeroUsize::new(address).map(Synchronized::on));
    copy();
}

/// An object's `ivar`, with the ownership that its class declares.
fn locate<'a>(object: Object, ivar: Ivar) -> (&'a Variable, Option<Ownership>) {
    let class = object.class();
    let ownership = ivar.ownership().or_else(|| class.ownership_at(&class.lock(), ivar.offset()));
    // SAFETY: the program vouches that the object has this ivar, and that it holds an object.
    (unsafe { object.variable(ivar.offset()) }, ownership)
}

pub fn get_ivar(object: Object, ivar: Ivar) -> Option<Object> {
    match locate(object, ivar) {
        (variable, Some(Ownership::Weak)) => super::autorelease(weak::load_retained(variable)),
        (variable, _) => variable.get(),
    }
}

/// `assumed` applies if the class does not say how it holds the ivar.
pub fn set_ivar(object: Object, ivar: Ivar, value: Option<Object>, assumed: Ownership) {
    let (variable, ownership) = locate(object, ivar);
    match ownership.unwrap_or(assumed) {
        Ownership::Strong => store_strong(variable, value),
        Ownership::Weak => _ = weak::store(variable, value),
        Ownership::Unretained => variable.set(value),
    }
}
