//! Locks. Both kinds keep all their state in their own word, so a forked child can release them;
//! locks that queue waiters in a global table, as parking_lot's do, would leave the child with the
//! queue entries of threads that no longer exist. `fork.rs` gives the order in which they nest.

use std::any::Any;
use std::ptr;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError, TryLockError};
use std::thread::yield_now;
use std::time::Duration;

use spin::mutex::{SpinMutex, SpinMutexGuard};

use super::sanitizer::Reported;

/// A lock that sleeps when it is contended.
pub struct Lock<T>(Mutex<T>);

pub type Guard<'a, T> = Reported<MutexGuard<'a, T>>;

impl<T> Lock<T> {
    pub const fn new(value: T) -> Self {
        Self(Mutex::new(value))
    }

    #[inline]
    pub fn lock(&self) -> Guard<'_, T> {
        Reported::new(ptr::from_ref(self).addr(), self.0.lock().unwrap_or_else(PoisonError::into_inner))
    }

    pub fn is_locked(&self) -> bool {
        matches!(self.0.try_lock(), Err(TryLockError::WouldBlock))
    }
}

/// Releases `guard` until `condition` is signalled.
pub fn wait<'a, T>(condition: &Condvar, guard: Guard<'a, T>) -> Guard<'a, T> {
    guard.across(|guard| condition.wait(guard).unwrap_or_else(PoisonError::into_inner))
}

/// As [`wait`], but for `limit` at most.
pub fn wait_briefly<'a, T>(condition: &Condvar, guard: Guard<'a, T>, limit: Duration) -> Guard<'a, T> {
    guard.across(|guard| condition.wait_timeout(guard, limit).unwrap_or_else(PoisonError::into_inner).0)
}

/// A lock for short sections: one atomic operation where [`Lock`] takes two. It yields rather than
/// spins, so that it cannot starve its holder.
pub struct SpinLock<T> {
    /// A thread has waited long, so those that have not must stand back.
    is_owed: AtomicBool,
    mutex: SpinMutex<T>,
}

pub type SpinGuard<'a, T> = Reported<SpinMutexGuard<'a, T>>;

/// How many turns a thread waits before the lock is owed to it.
const PATIENCE: usize = 8;

impl<T> SpinLock<T> {
    pub const fn new(value: T) -> Self {
        Self { is_owed: AtomicBool::new(false), mutex: SpinMutex::new(value) }
    }

    #[inline]
    pub fn lock(&self) -> SpinGuard<'_, T> {
        Reported::new(ptr::from_ref(self).addr(), self.try_politely().unwrap_or_else(|| self.wait()))
    }

    #[inline]
    fn try_politely(&self) -> Option<SpinMutexGuard<'_, T>> {
        if self.is_owed.load(Relaxed) { None } else { self.mutex.try_lock() }
    }

    /// A debt to a thread that a `fork` has lost is cleared by the next one to run out of patience.
    #[cold]
    fn wait(&self) -> SpinMutexGuard<'_, T> {
        for _ in 0..PATIENCE {
            yield_now();
            if let Some(guard) = self.try_politely() {
                return guard;
            }
        }
        loop {
            if let Some(guard) = self.mutex.try_lock() {
                self.is_owed.store(false, Relaxed);
                return guard;
            }
            self.is_owed.store(true, Relaxed);
            yield_now();
        }
    }

    pub fn is_locked(&self) -> bool {
        self.mutex.is_locked()
    }
}

/// Guards kept from before a `fork` until after it.
pub type HeldLocks = Vec<Box<dyn Any>>;

const STRIPE_BITS: u32 = 8;

pub const STRIPES: usize = 1 << STRIPE_BITS;

#[repr(align(64))]
pub struct CacheLine<T>(pub T);

/// Many `T`s, picked by address and a cache line apart, so that unrelated objects share nothing.
pub struct Striped<T>(pub [CacheLine<T>; STRIPES]);

/// A [`Striped`] with each stripe set to `$stripe`. Untouched stripes that start as zero bytes
/// take no memory.
macro_rules! striped {
    ($stripe:expr) => {
        $crate::sys::Striped([const { $crate::sys::CacheLine($stripe) }; $crate::sys::STRIPES])
    };
}

impl<T> Striped<T> {
    #[inline]
    pub fn of(&self, address: usize) -> &T {
        &self.0[address.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (usize::BITS - STRIPE_BITS)].0
    }

    pub fn iter(&self) -> impl Iterator<Item = &T> {
        self.0.iter().map(|line| &line.0)
    }
}

impl<T> Striped<SpinLock<T>> {
    /// Locks the stripes of two addresses, in an order that all threads agree on. The second guard
    /// is `None` if the two share a stripe.
    #[inline]
    pub fn lock_pair(&self, first: usize, second: usize) -> (SpinGuard<'_, T>, Option<SpinGuard<'_, T>>) {
        let (first, second) = (self.of(first), self.of(second));
        match ptr::from_ref(first).cmp(&ptr::from_ref(second)) {
            std::cmp::Ordering::Equal => (first.lock(), None),
            std::cmp::Ordering::Less => (first.lock(), Some(second.lock())),
            std::cmp::Ordering::Greater => {
                let second = second.lock();
                (first.lock(), Some(second))
            }
        }
    }

    pub fn hold_all(&'static self, held: &mut HeldLocks) {
        held.push(Box::new(self.iter().map(SpinLock::lock).collect::<Vec<_>>()));
    }
}
