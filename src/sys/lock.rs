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
