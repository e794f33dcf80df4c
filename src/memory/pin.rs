//! Keeping an object alive while it is sent a message, without holding a lock.
//!
//! A weak load or an atomic getter finds an object under a lock and must retain it before anyone
//! can let it go. If the class overrides `-retain`, that is user code, which may need the same
//! lock. So the reader pins the object, unlocks, and sends the message. Whoever would release or
//! free the object looks for pins first.

use std::num::NonZeroUsize;

use super::{count, ownership};
use crate::arch;
use crate::model::Object;
use crate::sys::atomic::{AtomicUsize, Ordering};
use crate::sys::{self, Handle, HeldLocks, SpinLock, Striped};

struct Entry {
    object: Object,
    thread: NonZeroUsize,
    /// Releases that wait for this pin to go.
    deferred: usize,
}

struct Stripe {
    /// How many entries there are. A pin is made under the reader's lock, so whoever has taken that
    /// lock since sees it here.
    count: AtomicUsize,
    entries: SpinLock<Option<Vec<Entry>>>,
}

static PINS: Striped<Stripe> = striped!(Stripe { count: AtomicUsize::new(0), entries: SpinLock::new(None) });

fn with_entries<T>(stripe: &Stripe, change: impl FnOnce(&mut Vec<Entry>) -> T) -> T {
    let mut entries = stripe.entries.lock();
    let entries = entries.get_or_insert_default();
    let result = change(entries);
    stripe.count.store(entries.len(), Ordering::Release);
    result
}

pub struct Pin(Object);

impl Pin {
    pub fn new(object: Object) -> Self {
        let entry = Entry { object, thread: arch::thread_pointer(), deferred: 0 };
        with_entries(PINS.of(object.address()), |entries| entries.push(entry));
        Self(object)
    }
}

impl Drop for Pin {
    fn drop(&mut self) {
        let deferred = with_entries(PINS.of(self.0.address()), |entries| {
            let own =
                entries.iter().position(|pin| pin.object == self.0 && pin.thread == arch::thread_pointer());
            own.map_or(0, |index| entries.swap_remove(index).deferred)
        });
        (0..deferred).for_each(|_| release_when_unpinned(Some(self.0)));
    }
}

/// Retains `object`, which is safe from release only while `guard` is held, and drops the guard.
#[inline]
pub fn retain_and_unlock<G>(object: Option<Object>, guard: G) -> Option<Object> {
    let Some(counted) = object.and_then(Object::in_memory) else { return object };
    if let Some(isa) = ownership::plain_state(counted) {
        return Some(count::retain(counted, isa));
    }
    let _pin = Pin::new(counted);
    drop(guard);
    super::retain(object)
}

#[inline]
fn with_pin_of(object: Object, change: impl FnOnce(&mut Entry)) -> bool {
    let stripe = PINS.of(object.address());
    stripe.count.load(Ordering::Acquire) > 0
        && with_entries(stripe, |entries| {
            entries.iter_mut().find(|pin| pin.object == object).map(change).is_some()
        })
}

/// Releases a reference that readers could reach until just now.
#[inline]
pub fn release_when_unpinned(object: Option<Object>) {
    if object.is_some_and(|object| !with_pin_of(object, |pin| pin.deferred += 1)) {
        super::release(object);
    }
}

/// Called before the memory of a weakly referenced object goes.
#[inline]
pub fn wait_until_unpinned(object: Object) {
    while with_pin_of(object, |_| ()) {
        sys::yield_now();
    }
}

pub fn hold_locks(held: &mut HeldLocks) {
    held.push(Box::new(PINS.iter().map(|stripe| stripe.entries.lock()).collect::<Vec<_>>()));
}

/// In a forked child, where this is the only thread left.
pub fn abandon_other_threads() {
    for stripe in PINS.iter() {
        with_entries(stripe, |entries| entries.retain(|pin| pin.thread == arch::thread_pointer()));
    }
}
