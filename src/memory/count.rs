//! The root class's retain count.
//!
//! The object's state word, which is usually its isa, holds the count. Retain and release look at
//! it with a plain load and then change it with one unconditional atomic operation. Other threads may
//! act between the two steps, so the count is kept [`MARGIN`] away from both ends of its field while
//! part of it is in the side table.
//!
//! | inline count          | side table | retain      | release                   |
//! | --------------------- | ---------- | ----------- | ------------------------- |
//! | 0 (being deallocated) | any        | add there   | subtract there, or fatal  |
//! | 1                     | none       | add         | deallocate                |
//! | up to `MARGIN`        | some       | add         | take some back, subtract  |
//! | `SPILL_AT` or more    | any        | spill, add  | subtract                  |
//!
//! An object with no state word keeps its whole count in the side table.

use super::instance;
use crate::model::isa::{self, COUNT_ONE, COUNT_RANGE, HAS_SIDETABLE_RC, Isa};
use crate::model::{ClassFlags, Mark, Object};
use crate::sys::atomic::{Ordering, fence};
use crate::sys::{Handle, LazyMap, SpinGuard, SpinLock, Striped, sanitizer};

/// How many threads may be stopped between the two steps, on one object, at one time.
const MARGIN: usize = COUNT_RANGE / 4;
const SPILL_AT: usize = COUNT_RANGE - MARGIN;

#[derive(Default, Clone, Copy)]
pub struct SideCount {
    extra: usize,
    /// Used only for an object with no state word.
    deallocating: bool,
}

pub static SIDE_TABLE: Striped<SpinLock<LazyMap<Object, SideCount>>> =
    striped!(SpinLock::new(LazyMap::new()));

fn side_table(object: Object) -> SpinGuard<'static, LazyMap<Object, SideCount>> {
    SIDE_TABLE.of(object.address()).lock()
}

#[inline]
fn has_room(isa: Isa) -> bool {
    (1..SPILL_AT).contains(&isa.count())
}

/// `isa` is the object's state, recently loaded. Neither this nor its kin takes a tagged pointer.
#[inline]
pub fn retain(object: Object, isa: Isa) -> Object {
    #[cold]
    fn retain_slowly(object: Object) -> Object {
        if !try_retain_slowly(object) {
            // It cannot be saved, but the matching release must not look like one too many.
            with_side_count(object, |count| count.extra += 1);
        }
        object
    }
    if !has_room(isa) {
        return retain_slowly(object);
    }
    object.state_word().fetch_add(COUNT_ONE, Ordering::Relaxed);
    object
}

/// Retains an object that another thread may be releasing for the last time. False if it has.
#[inline]
pub fn try_retain(object: Object) -> bool {
    let add = |isa| has_room(Isa(isa)).then(|| isa + COUNT_ONE);
    (object.state().is_packed()
        && object.state_word().fetch_update(Ordering::Relaxed, Ordering::Relaxed, add).is_ok())
        || try_retain_slowly(object)
}

#[cold]
fn try_retain_slowly(object: Object) -> bool {
    let isa = object.state();
    if !isa.is_packed() {
        return with_side_count(object, |count| {
            count.extra += usize::from(!count.deallocating);
            !count.deallocating
        })
        .unwrap_or(true);
    }
    if isa.count() == 0 {
        return false;
    }
    let mut table = side_table(object);
    let spill = |isa| (Isa(isa).count() >= SPILL_AT).then(|| (isa - MARGIN * COUNT_ONE) | HAS_SIDETABLE_RC);
    if object.state_word().fetch_update(Ordering::Relaxed, Ordering::Relaxed, spill).is_ok() {
        table.map().entry(object).or_default().extra += MARGIN;
    }
    drop(table);
    try_retain(object)
}

#[inline]
pub fn release(object: Object, isa: Isa) {
    const NOTED: usize = isa::HAS_ASSOC | isa::HAS_CXX_DTOR | isa::WEAKLY_REFERENCED;
    #[cold]
    fn release_slowly(object: Object) {
        if subtract_slowly(object) {
            instance::deallocate(object);
        }
    }
    if isa.has(HAS_SIDETABLE_RC) || isa.count() == 0 {
        return release_slowly(object);
    }
    // The sole owner of an object that goes straight to `free` needs no atomic operation: no code
    // runs in between that could keep the memory valid for another thread.
    if isa.count() == 1
        && !isa.has(NOTED)
        && isa.class().is_some_and(|c| c.has_unordered(ClassFlags::PLAIN_DEALLOC))
    {
        acquire(object);
        return instance::free(object);
    }
    if subtract(object) {
        instance::deallocate(object);
    }
}

/// Gives up a reference, and returns whether it was the last. The caller then deallocates.
#[allow(dead_code, reason = "for ABIs whose framework sends -dealloc itself")]
#[inline]
pub fn release_without_deallocating(object: Object) -> bool {
    let isa = object.state();
    if isa.has(HAS_SIDETABLE_RC) || isa.count() == 0 { subtract_slowly(object) } else { subtract(object) }
}

/// Makes what the other owners did visible to whoever destroys the object.
#[inline]
fn acquire(object: Object) {
    fence(Ordering::Acquire);
    sanitizer::acquire(object.address());
}

#[inline]
fn subtract(object: Object) -> bool {
    #[cold]
    fn underflowed(object: Object, before: Isa) -> ! {
        if before.count() == 0 {
            over_released(object);
        }
        fatal!("{} was interrupted on more than {MARGIN} threads at once", object.method_name("release"))
    }
    sanitizer::release(object.address());
    let before = Isa(object.state_word().fetch_sub(COUNT_ONE, Ordering::Release));
    if before.count() > 1 {
        return false;
    }
    if before.count() == 0 || before.has(HAS_SIDETABLE_RC) {
        underflowed(object, before);
    }
    acquire(object);
    true
}

#[cold]
fn subtract_slowly(object: Object) -> bool {
    let isa = object.state();
    if isa.count() > 0 {
        if isa.count() <= MARGIN {
            take_back(object);
        }
        return subtract(object);
    }
    let was_last = with_side_count(object, |count| match count.extra.checked_sub(1) {
        Some(fewer) => {
            count.extra = fewer;
            Some(false)
        }
        None => (!isa.is_packed() && !std::mem::replace(&mut count.deallocating, true)).then_some(true),
    });
    was_last.is_some_and(|was_last| was_last.unwrap_or_else(|| over_released(object)))
}

#[cold]
fn over_released(object: Object) -> ! {
    fatal!("{} was sent more often than the object was retained", object.method_name("release"))
}

/// The side table holds a multiple of `MARGIN`, and changes only under its lock.
fn take_back(object: Object) {
    let mut table = side_table(object);
    let Some(side) = table.map().get_mut(&object) else { return };
    let cleared = if side.extra == MARGIN { HAS_SIDETABLE_RC } else { 0 };
    let refill = |isa| (Isa(isa).count() <= MARGIN).then(|| (isa + MARGIN * COUNT_ONE) & !cleared);
    if object.state_word().fetch_update(Ordering::Relaxed, Ordering::Relaxed, refill).is_ok() {
        side.extra -= MARGIN;
        if side.extra == 0 {
            table.map().remove(&object);
        }
    }
}

/// `None` for a class or a literal, which is not counted.
fn with_side_count<T>(object: Object, change: impl FnOnce(&mut SideCount) -> T) -> Option<T> {
    if object.class().is_metaclass() || object.class().has(ClassFlags::HAS_STATIC_INSTANCES) {
        return None;
    }
    object.set(Mark::SideCount);
    Some(change(side_table(object).map().entry(object).or_default()))
}

pub fn retain_count(object: Object) -> usize {
    let isa = object.state();
    if isa.is_packed() && (isa.count() == 0 || !isa.has(HAS_SIDETABLE_RC)) {
        return isa.count();
    }
    let mut table = side_table(object);
    let side = table.map().get(&object).copied().unwrap_or_default();
    let isa = object.state();
    if side.deallocating { 0 } else { side.extra + isa.count().max(1) }
}

#[inline]
pub fn is_deallocating(object: Object) -> bool {
    let isa = object.state();
    if isa.is_packed() { isa.count() == 0 } else { object.has(Mark::SideCount) && retain_count(object) == 0 }
}

/// Drops the side-table entry of an object that is being destroyed.
pub fn forget(object: Object) {
    side_table(object).map().remove(&object);
}
